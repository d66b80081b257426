"""Fuzz each parser for a while, under a cap on time and memory. The caps need Linux."""

import argparse
import faulthandler
import itertools
import resource
import sys
import time
import traceback
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from .parsers import PARSERS, takes

MOST_BYTES = 2**30
SLOW_SECONDS = 2
STUCK_SECONDS = 120


def fuzz(name, seconds, first_seed):
    """Print each kind of fault once, with its seed, and return how many kinds there were."""
    faults, accepted, end = set(), 0, time.process_time() + seconds
    for seed in itertools.count(first_seed):
        if (began := time.process_time()) > end:
            break
        faulthandler.dump_traceback_later(STUCK_SECONDS, exit=True)
        try:
            with TemporaryDirectory() as folder:
                accepted += takes(name, Random(seed), Path(folder))
            assert time.process_time() - began < SLOW_SECONDS, "too slow"
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            place = [f"{f.filename}:{f.lineno}" for f in frames if "/lib/" not in f.filename][-1]
            if (type(error), place) not in faults:
                faults.add((type(error), place))
                print(f"{name} --seed {seed}: {error!r:.200} at {place}")
    print(f"{name}: {seed - first_seed} inputs, {accepted} accepted, {len(faults)} faults")
    return len(faults)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--only", choices=PARSERS, action="append")
parser.add_argument("--seconds", type=float, default=60, help="of the processor, for each parser")
parser.add_argument("--seed", type=int, default=0)
args = parser.parse_args()
resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
sys.exit(bool(sum(fuzz(name, args.seconds, args.seed) for name in args.only or PARSERS)))
