"""`modalie` with a pipeline that tests steer through files in the folder FAULTS.

While `hold` exists, batches wait. While `broken` exists, they raise. A text with POISON always raises.
"""

import os
import time
from functools import wraps
from pathlib import Path

from modalie.cli.main import main
from modalie.pipeline import Pipeline

faults = Path(os.environ["FAULTS"])


def with_faults(method, field):
    @wraps(method)
    def faulty(self, records, *arguments):
        while (faults / "hold").exists():
            time.sleep(0.01)
        if (faults / "broken").exists() or any("POISON" in getattr(record, field) for record in records):
            raise RuntimeError(f"failed on {getattr(records[0], field)}")
        return method(self, records, *arguments)

    return faulty


Pipeline.process = with_faults(Pipeline.process, "sentence")
Pipeline.process_passages = with_faults(Pipeline.process_passages, "text")
main()
