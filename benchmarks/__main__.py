"""Runs the benchmarks one after another, and exits non-zero if any falls short.

python -m benchmarks [NAME…] [--corpus CORPUS] [--verdicts VERDICTS]

A NAME is a benchmark or a group, such as accuracy.forms or speed. Without one, all run whose data is given.
"""

import argparse
import subprocess
import sys

CUAD = "{corpus}/cuad/train.json.gz"
ARGUMENTS = {
    "accuracy.cases": "",
    "accuracy.verdicts": "{verdicts}",
    "accuracy.points": "{verdicts}",
    "accuracy.edits": "{corpus}",
    "accuracy.forms": "{corpus}/contracts",
    "accuracy.asked": "{corpus} --tuning {verdicts}",
    "accuracy.table": "{verdicts}/dev-terms",
    "accuracy.imported_playbooks": "{verdicts}/dev-terms",
    "accuracy.drafted_playbooks": "examples/vendor-saas.md {corpus}/contracts/bonterms-Cloud-Terms.md",
    **{f"accuracy.{name}": CUAD for name in ("dates", "values", "parties", "questions", "custom_types")},
    **{f"accuracy.documents.{name}": "{corpus}" for name in ("readable", "clause_numbers", "pdf_clauses", "redlines")},
    "accuracy.documents.formats": "{corpus}/contracts",
    "accuracy.documents.comparing": CUAD,
    **{f"speed.{name}": "{corpus}" for name in ("features", "pages", "backlog", "reading")},
    **{f"speed.{name}": "" for name in ("register", "largest_reviews")},
    **{f"aws.{name}": "" for name in ("update", "scale", "chaos")},
    "aws.cold_start": "examples/vendor-saas.md",
    "aws.cost": "{corpus}",
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--corpus")
    parser.add_argument("--verdicts")
    options, outcomes = parser.parse_args(), {}
    folders = {name: getattr(options, name) for name in ("corpus", "verdicts") if getattr(options, name)}
    for name, arguments in ARGUMENTS.items():
        if options.names and not any(f"{name}.".startswith(f"{each}.") for each in options.names):
            continue
        try:
            words = [word.format(**folders) for word in arguments.split()]
        except KeyError as missing:
            outcomes[name] = f"not run: it needs {missing.args[0].upper()}"
            continue
        if name == "accuracy.cases" and options.verdicts:
            words = ["--verdicts", options.verdicts]
        print(f"\n== {name}", flush=True)
        done = subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *words], check=False)
        outcomes[name] = "SHORT" if done.returncode else "ok"
    print("", *(f"{name:40}{outcome}" for name, outcome in outcomes.items()), sep="\n")
    if not {"ok", "SHORT"} & set(outcomes.values()):
        sys.exit("No benchmark was run.")
    sys.exit("SHORT" in outcomes.values())


if __name__ == "__main__":
    main()
