"""Compiles each rule once, and leaves optimising to the entry point that it ends up in.

Numba's `register_jitable` compiles a function again for each kind of caller, and makes optimised
machine code of it and of all that it calls. Rules nest ten deep, so most of that is thrown away.
The methods overridden here are private to Numba. One that it stops calling costs only time.
"""

import functools
import inspect
from collections.abc import Callable
from types import FunctionType
from typing import Any

from llvmlite.binding import Linkage
from numba import typeof, types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler, Flags, compile_extra
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

from mooove.core.lookup import Lookup


class _Part(JITCodeLibrary):  # type: ignore[misc]
    """Code that only ever runs as a copy inside another library."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _Whole(JITCodeLibrary):  # type: ignore[misc]
    """An entry point with its own copy of every rule that it reaches."""

    def _optimize_final_module(self) -> None:
        # LLVM optimises across calls only if it knows that nothing else can make them.
        for function in self._final_module.functions:
            if function.linkage == Linkage.linkonce_odr:
                function.linkage = Linkage.internal
        super()._optimize_final_module()


class EntryPointCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Callable[..., Any]) -> Any:
        self.state.library = _Whole(cpu_target.target_context.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


def _with_arrays(function: Callable[..., Any]) -> Callable[..., Any]:
    """The same function, with an array in the place of each `Lookup`."""
    names = {
        name: value.array if isinstance(value, Lookup) else value
        for name, value in function.__globals__.items()
    }
    return FunctionType(function.__code__, names, None, function.__defaults__, function.__closure__)


def make_linkable(
    function: Callable[..., Any], body: Callable[..., Any], options: dict[str, Any]
) -> None:
    """Let compiled code call a plain function, and get `body`."""
    parameters = inspect.signature(function)

    @functools.cache
    def compiled_for(arguments: tuple[Any, ...]) -> Any:
        flags = Flags()
        cpu_target.options.parse_as_flags(flags, {"nopython": True, **options})
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        typing, target = cpu_target.typing_context, cpu_target.target_context
        part = _Part(target.codegen(), function.__qualname__)
        return compile_extra(typing, target, _with_arrays(body), arguments, None, flags, {}, part)

    class Typing(AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, positional: Any, named: Any) -> Any:
            given = parameters.bind(*positional, **named).arguments
            arguments = tuple(
                types.unliteral(given[name]) if name in given else typeof(parameter.default)
                for name, parameter in parameters.parameters.items()
            )
            return compiled_for(arguments).signature.replace(pysig=parameters)

    def emit_call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        callee = compiled_for(signature.args)
        context.add_linking_libs([callee.library])
        return context.call_internal(builder, callee.fndesc, callee.signature, values)

    infer_global(function, types.Function(Typing))
    lower_builtin(function, types.VarArg(types.Any))(emit_call)
