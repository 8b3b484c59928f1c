"""A whole `crossing --auto` process beside its targets: `python -m benchmarks.startup`."""

import subprocess
import sys
import time
from statistics import median

RUNS = 21
MAX_RATIO = 2.5
MAX_MEGABYTES = 60

CROSSING = [
    "crossing",
    "--duration",
    "10d",
    "--difficulty",
    "7",
    "--environment",
    "4D",
    "--navigation",
    "5D",
    "--auto",
]
# The peak of the process itself. A child's `getrusage` would count the parent it was forked from.
PEAK = f"""
from cabestan.cli import main
main({CROSSING!r})
print(next(line for line in open('/proc/self/status') if 'VmHWM' in line).split()[1])
"""


def python(*arguments: str) -> tuple[float, bytes]:
    start = time.perf_counter()
    output = subprocess.run([sys.executable, *arguments], check=True, capture_output=True).stdout
    return time.perf_counter() - start, output


def main() -> None:
    """The two processes alternate, so that a busy machine slows both alike."""
    pairs = [(python("-m", "cabestan", *CROSSING)[0], python("-c", "import numpy")[0]) for _ in range(RUNS)]
    ours, numpy = map(median, zip(*pairs, strict=True))
    print(f"crossing --auto: {ours * 1000:.0f} ms; import numpy: {numpy * 1000:.0f} ms (medians of {RUNS})")
    print(f"ratio: {ours / numpy:.2f} (target: at most {MAX_RATIO})")
    if sys.platform == "linux":
        kilobytes = int(python("-c", PEAK)[1].split()[-1])
        print(f"peak memory: {kilobytes / 1024:.0f} MB (target: under {MAX_MEGABYTES})")


if __name__ == "__main__":
    main()
