"""The JSON schema of all that the hub takes and gives. Run it to print docs/schema.json."""

from typing import Any

import msgspec

from hub.route_table import ROUTES, SOCKETS, Route, Socket
from presence.calls import Health, Refusal


def wire_schema() -> dict[str, Any]:
    """`routes` has `takes` and `gives` under such names as `GET /api/state`."""
    ends: dict[tuple[str, str], tuple[Any, ...]] = {("GET /health", "gives"): (Health,)}
    table: list[Route | Socket] = [*ROUTES, *SOCKETS]
    for route in table:
        for end, shapes in (("takes", route.takes), ("gives", route.gives)):
            if shapes is not None:
                either = shapes if isinstance(shapes, tuple) else (shapes,)
                ends[f"{route.method} {route.path}", end] = either
    shapes = [Refusal, *(shape for either in ends.values() for shape in either)]
    made, definitions = msgspec.json.schema_components(shapes)
    schemas = iter(made)
    refusal, routes = next(schemas), dict[str, dict[str, Any]]()
    for (name, end), either in ends.items():
        found = [next(schemas) for _ in either]
        routes.setdefault(name, {})[end] = found[0] if len(found) == 1 else {"anyOf": found}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "The agentfloor hub's wire format",
        "routes": routes,
        "refusal": refusal,
        "$defs": definitions,
    }


if __name__ == "__main__":
    print(msgspec.json.format(msgspec.json.encode(wire_schema()), indent=1).decode())
