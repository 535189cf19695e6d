"""A route for each of the tables' commands."""

from fastapi import APIRouter, Request, Response

from mooove.server.http.messages import answer, caller_of, read_body
from mooove.server.services import Services
from mooove.tables.commands import COMMANDS, Command

router = APIRouter(prefix="/api")


def _add_route(path: str, command: Command) -> None:
    async def route(request: Request) -> Response:
        services: Services = request.scope["services"]
        data = b"" if command.body is None else await read_body(request, services.limits)
        fields = request.path_params
        result = await services.tables.dispatch(command, caller_of(request), fields, data)
        match command.method, result:
            case "create", _:
                return answer(result, 201)
            case "sit", _:
                services.invitation.note_visit(fields["table"], request.scope["server"][0])
                return answer(result, 201)
            case "review_table" | "review_record", dict():
                return answer(result, 202)
            case "write_rules", _:
                return answer(result, media_type="application/toml")
        return answer(result)

    router.add_api_route(f"/{path}", route, methods=["GET" if command.body is None else "POST"])


for _path, _command in COMMANDS.items():
    _add_route(_path, _command)
