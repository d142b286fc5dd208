"""The JSON Schema from which editors complete and check a playbook file."""

from typing import Any

from firstread.playbook.schema import Playbook
from firstread.readers.catalogue.clause_types import built_in


def json_schema() -> dict[str, Any]:
    """The models' own schema, loosened to what a file may leave out or put more shortly."""
    schema = Playbook.model_json_schema()
    settings, models = schema["properties"], schema["$defs"]
    rule = models["Rule"]["properties"]
    del settings["hash"], schema["required"]
    models["Rule"]["required"] = ["id"]  # the rest may be inherited
    models["ClauseType"]["required"] = ["name", "examples"]
    settings["version"]["type"] = ["string", "number"]
    rule["required"] = {"type": "boolean", "description": "The opposite of optional."}
    rule["clause"]["anyOf"] = [
        *({"const": name, "description": kind.description} for name, kind in built_in().items()),
        {"description": "One of the playbook's own clause_types."},
    ]
    for name in ("Position", "When"):
        models[name]["type"] = ["object", "string"]
    for name in ("fallbacks", "unacceptable"):
        rule[name]["type"] = ["array", "null"]
    for bound in models["Range"]["properties"].values():
        bound["anyOf"].append({"type": "number"})
    about = {"title": "Firstread playbook", "description": "Rules by which contracts are judged."}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, **about}
