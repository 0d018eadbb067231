import click

from agentfloor.cli import cli
from benchmarks import crowd, scale_commands, scale_routes, scale_views
from hub.route_table import ROUTES, SOCKETS


def names_under(group, above=""):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from names_under(command, f"{above}{name} ")
        else:
            yield above + name


def test_every_command_is_timed():
    lines = scale_commands.lines(scale_commands.EVERYDAY + scale_commands.JOINING)
    lines += [scale_commands.EXPORT, scale_commands.IMPORT, scale_commands.LISTEN]
    lines += [*scale_views.WINDOWS, *scale_views.OTHERS]

    untimed = [n for n in names_under(cli) if not any(f"{x} ".startswith(f"{n} ") for x in lines)]

    assert untimed == []


def test_every_route_is_timed(hub):
    crowd.seat(hub.client, "live", 5)

    timed = {name.split()[0] for name in scale_routes.measure(hub.client, 0, runs=1)}

    assert timed == {"/health", *(route.path for route in [*ROUTES, *SOCKETS])}
