"""Runs every benchmark in turn, or those named: python -m benchmarks [NAME...]"""

import subprocess
import sys
from importlib.util import find_spec

BENCHMARKS = [
    *("hook", "at_rest", "ingest", "team", "rooms", "spawn", "routing"),
    *("startup", "report_to_frame", "frames", "wall", "scale", "voice"),
]


def main() -> None:
    failed = []
    for name in sys.argv[1:] or BENCHMARKS:
        print(f"\n## {name}", flush=True)
        if name == "voice" and not find_spec("ctranslate2"):
            print("Not run: it needs the voice extra.")
        elif subprocess.run([sys.executable, "-m", f"benchmarks.{name}"]).returncode:
            failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
