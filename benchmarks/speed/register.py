"""Processor time and peak memory of writing a register of made-up rows.

python -m benchmarks.speed.register [ROWS]
"""

import resource
import sys
import time
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256

from benchmarks.targets import at_most, finish
from firstread.domain.reviews.finding import RISKS
from firstread.outputs.register.register import register
from firstread.outputs.register.rows import KEY_CLAUSES, KeyDate, Row


def rows(total: int) -> Iterator[Row]:
    for n in range(total):
        expiry = date(2027, 1, 1) + timedelta(days=n % 900)
        dates = {"expiry": expiry, "notice": expiry - timedelta(days=90)} if n % 2 else {}
        yield Row(
            file=f"archive/{n % 97}/supplier-{n}-services-agreement.pdf",
            status="recorded",
            id=f"270101-{n:010x}",
            content_hash=sha256(b"%d" % (n - (n % 20 == 1))).hexdigest(),  # one in twenty is a copy
            updated=datetime(2027, 1, 1, tzinfo=UTC),
            contract_type="msa",
            parties=("Example Holdings Ltd", f"Supplier {n} Inc."),
            counterparties=(f"Supplier {n} Inc.",),
            is_signed=True,
            playbook="Vendor contracts, version 3",
            risk=RISKS[n % 3],
            broken={f"The title of rule {(n + k * k) % 25}": RISKS[n % 3] for k in range(n % 9)},
            unsure=("Indemnity", "Data protection"),
            terms=dict.fromkeys(KEY_CLAUSES, "not found") | {"governing_law": "New York"},
            other_terms=("Warranty period: 12 months", "Insurance: USD 1,000,000"),
            dates=tuple(
                KeyDate(kind=k, on=on, basis="Stated in the contract", citation="§4") for k, on in dates.items()
            ),
        )


def main() -> None:
    total = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    began = time.process_time()
    files = register(rows(total), date(2027, 1, 1))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    at_most(f"{total:,} rows, processor seconds", time.process_time() - began, 150, ".1f")  # half a worker's time
    at_most("peak megabytes", peak, 1024, ".0f")
    print(", ".join(f"{file.name} {len(file.data) / 1e6:.1f} MB" for file in files.values()))
    finish()


if __name__ == "__main__":
    main()
