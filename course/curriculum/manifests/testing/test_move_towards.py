"""Tests of `move_towards`. Its contract is in rules.py."""

import pytest
from rules import move_towards
