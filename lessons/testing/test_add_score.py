"""Tests of `add_score`. Its contract is in rules.py."""

import pytest
from rules import add_score
