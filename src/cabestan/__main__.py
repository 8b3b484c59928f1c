"""`python -m cabestan`, for systems where the command is not on the path."""

import sys

from cabestan.cli import main

sys.exit(main())
