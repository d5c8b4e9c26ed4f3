"""A numba SIMD type for one row of weights, so that the row stays in vector registers.

The same sums written as loops over arrays go through memory at every step.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import models, register_model

from games.bots.kernels.compiling import intrinsic

WIDTH = 64
VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
ZEROS = VECTOR([0.0] * WIDTH)


class Lanes(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


LANES = Lanes()
register_model(Lanes)(lambda manager, kind: models.PrimitiveModel(manager, kind, VECTOR))


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    start = builder.gep(data, [builder.mul(args[1], ir.IntType(64)(WIDTH))])
    return builder.bitcast(start, VECTOR.as_pointer())


def _pick(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(ir.IntType(32), len(lanes))(lanes))


@intrinsic
def row(_: Any, matrix: Any, index: Any) -> Any:
    """`matrix[index]`, of a contiguous float32 matrix with `WIDTH` columns."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=4)

    return LANES(matrix, types.int64), generate


@intrinsic
def set_row(_: Any, matrix: Any, index: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[2], _address(context, builder, signature, args), align=4)
        return context.get_dummy_value()

    return types.none(matrix, types.int64, LANES), generate


@intrinsic
def add_to_row(_: Any, matrix: Any, index: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        address = _address(context, builder, signature, args)
        builder.store(builder.fadd(builder.load(address, align=4), args[2]), address, align=4)
        return context.get_dummy_value()

    return types.none(matrix, types.int64, LANES), generate


@intrinsic
def plus(_: Any, left: Any, right: Any) -> Any:
    return LANES(LANES, LANES), lambda _, builder, __, args: builder.fadd(*args)


@intrinsic
def times(_: Any, lanes: Any, factor: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, args: Any) -> Any:
        first = builder.insert_element(ZEROS, args[1], ir.IntType(32)(0))
        return builder.fmul(args[0], _pick(builder, first, [0] * WIDTH))

    return LANES(LANES, types.float32), generate


@intrinsic
def where_positive(_: Any, test: Any, lanes: Any) -> Any:
    """`lanes`, with zeros wherever `test` is not positive."""

    def generate(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", args[0], ZEROS), args[1], ZEROS)

    return LANES(LANES, LANES), generate


@intrinsic
def positive_lanes(_: Any, lanes: Any) -> Any:
    """A mask with a bit for each positive lane."""

    def generate(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.bitcast(builder.fcmp_ordered(">", args[0], ZEROS), ir.IntType(WIDTH))

    return types.int64(LANES), generate


@intrinsic
def dot(_: Any, left: Any, right: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, args: Any) -> Any:
        terms = builder.fmul(*args)
        while (half := terms.type.count // 2) > 0:
            low, high = list(range(half)), list(range(half, 2 * half))
            terms = builder.fadd(_pick(builder, terms, low), _pick(builder, terms, high))
        return builder.extract_element(terms, ir.IntType(32)(0))

    return types.float32(LANES, LANES), generate
