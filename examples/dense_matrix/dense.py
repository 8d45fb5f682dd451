"""A binding for cuSPARSE's dense matrices. It knows only CUDA's names and numbers."""

import ctypes
from contextlib import closing
from ctypes import byref, c_char_p, c_int, c_int64, c_void_p
from enum import IntEnum
from pathlib import Path

CUDA_R_64F = 1

_library = ctypes.CDLL(str(Path(__file__).parent / "build" / "libsparse.so"))
_library.cusparseGetErrorName.restype = c_char_p


class Order(IntEnum):
    COLUMN = 1
    ROW = 2


class SparseError(RuntimeError):
    pass


def _check(status: int) -> None:
    if status != 0:
        raise SparseError(_library.cusparseGetErrorName(status).decode())


class Matrix:
    """Describes the doubles at `address`, which it does not own."""

    def __init__(self, rows: int, columns: int, address: int, order: Order) -> None:
        self._descriptor = c_void_p()
        stride = columns if order is Order.ROW else rows
        sizes = c_int64(rows), c_int64(columns), c_int64(stride)
        _check(
            _library.cusparseCreateDnMat(
                byref(self._descriptor), *sizes, c_void_p(address), CUDA_R_64F, order
            )
        )

    def close(self) -> None:
        _check(_library.cusparseDestroyDnMat(self._descriptor))

    def order(self) -> Order:
        order = c_int()
        outputs = c_int64(), c_int64(), c_int64(), c_void_p(), c_int(), order
        _check(_library.cusparseDnMatGet(self._descriptor, *map(byref, outputs)))
        return Order(order.value)


if __name__ == "__main__":
    values = (ctypes.c_double * 6)()
    with closing(Matrix(2, 3, ctypes.addressof(values), Order.ROW)) as matrix:
        print(matrix.order().name)
