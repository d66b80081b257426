"""While pytest runs the notebooks, their sliders stay still, so that outputs can be compared."""

import os

os.environ["TANKS_STILL_NOTEBOOKS"] = "1"
