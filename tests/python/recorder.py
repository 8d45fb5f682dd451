"""Python's view of the recording stand-in, whose memory `tests/c/stand_in/recorder.h` lays out."""

import ctypes
import os


class Call(ctypes.Structure):
    _fields_ = (
        ("function", ctypes.c_char_p),
        ("parameters", ctypes.c_char_p),
        ("arguments", ctypes.c_ssize_t * 24),
    )


class Recorder(ctypes.Structure):
    _fields_ = (
        ("calls", Call * 8),
        ("call_count", ctypes.c_int),
        ("next_status", ctypes.c_int),
        ("outputs", ctypes.c_ssize_t * 4),
    )

    def check_only_call(self, function, **expected):
        """Asserts what HIP received since the last check."""
        assert self.call_count == 1, f"{self.call_count} calls"
        self.call_count = 0
        call = self.calls[0]
        assert call.function.decode() == function, call.function
        names = call.parameters.decode().split(", ")
        received = dict(zip(names, call.arguments, strict=False))
        assert expected.items() <= received.items(), received


hip = Recorder.in_dll(ctypes.CDLL(os.environ["STAND_IN"]), "hip")
