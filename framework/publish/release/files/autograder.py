"""Grades the checkout that it runs in, for Classroom 50.

`./plab classroom50` wrote this folder. Its tests and points are used, and not
the student's copies. A failing stage is in result.json, so any status but 0
is the grader's fault.
"""

import os
import subprocess
import sys
from pathlib import Path


def main() -> int:
    bundle = Path(__file__).resolve().parent
    result = Path.cwd() / "result.json"
    result.unlink(missing_ok=True)  # One that the student has committed.
    places = {
        "PLAB_WORK": os.getcwd(),
        "PLAB_COURSE": str(bundle / "course.toml"),
    }
    return subprocess.call(
        ["sh", bundle / "plab", "classroom50-result", result],
        env={**os.environ, **places},
    )


if __name__ == "__main__":
    sys.exit(main())
