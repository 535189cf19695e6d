"""A route for each of the tables' commands."""

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from mooove.server.http.messages import answer, caller_of, read_body
from mooove.server.services import Services
from mooove.tables.commands import COMMANDS, Command, verb_and_path

router = APIRouter(prefix="/api")


def _add_route(verb: str, path: str, command: Command) -> None:
    async def route(request: Request) -> Response:
        services: Services = request.scope["services"]
        if verb == "POST":
            data = await read_body(request, services.limits)
        else:
            data = b"" if command.body is None else to_json(dict(request.query_params))
        fields = request.path_params
        result = await services.tables.dispatch(command, caller_of(request), fields, data)
        match command.method, result:
            case "create" | "create_player", _:
                return answer(result, 201)
            case "sit", _:
                services.invitation.note_visit(fields["table"], request.scope["server"][0])
                return answer(result, 201)
            case "review_table" | "review_record", dict():
                return answer(result, 202)
            case "take_back", {"waiting_for": _}:
                return answer(result, 202)
        return answer(result, media_type=command.answer_type)

    router.add_api_route(f"/{path}", route, methods=[verb])


for _name, _command in COMMANDS.items():
    _add_route(*verb_and_path(_name), _command)
