"""One system call that a box is waiting in, and safe ways to look at its arguments."""

import errno
import fcntl
import os
import struct
from contextlib import ExitStack

from . import kernel
from .plan import Confinement

CURRENT_FOLDER = -100
_IS_WAITING, _ADD_DESCRIPTOR = 0x40082102, 0x40182103
_GET_DESCRIPTOR = 438
_LONGEST_PATH = 4096


class SystemCall(ExitStack):
    """What is opened for a call is closed when its block ends."""

    def __init__(self, listener: int, notice: bytes, plan: Confinement) -> None:
        super().__init__()
        self.id, self.thread, _, self.number, _, _, *words = struct.unpack("QIIiIQ6Q", notice)
        self.words: list[int] = words
        self.plan = plan
        self._listener = listener

    def integer(self, index: int) -> int:
        """An argument as the C `int` that the kernel takes it for."""
        return (self.words[index] + 2**31) % 2**32 - 2**31

    def memory(self, index: int, size: int) -> bytes:
        """A copy, perhaps short, of what an argument points to. The box may change the original at any time."""
        source = self._open(f"/proc/{self.thread}/mem", os.O_RDONLY)
        self._confirm()
        return os.pread(source, size, self.words[index])

    def text(self, index: int) -> str:
        return os.fsdecode(self.memory(index, _LONGEST_PATH).partition(b"\0")[0])

    def own_file(self, folder: int, path: str, *, follow: bool = True) -> str:
        """A name for the file that cannot be made to lead elsewhere. It fails unless the box may write there."""
        here = f"/proc/{self.thread}"
        if path.startswith("/proc/self/"):
            path = here + path.removeprefix("/proc/self")
        if not path.startswith("/"):
            start = f"{here}/cwd" if folder == CURRENT_FOLDER else f"{here}/fd/{folder}"
            path, follow = (f"{start}/{path}", follow) if path else (start, True)
        pinned = f"/proc/self/fd/{self._open(path, os.O_PATH | (0 if follow else os.O_NOFOLLOW))}"
        if not f"{os.readlink(pinned)}/".startswith((f"{self.plan.workdir}/", f"{self.plan.scratch}/tmp/")):
            raise OSError(errno.EPERM, "outside the box")
        return pinned

    def borrow(self, index: int) -> int:
        """A copy of the box's descriptor, for the caller to close."""
        group = kernel.read(f"/proc/{self.thread}/status").partition(b"\nTgid:")[2].split()[0]
        process = os.pidfd_open(int(group))
        self.callback(os.close, process)
        self._confirm()
        return kernel.syscall(_GET_DESCRIPTOR, process, self.integer(index), 0)

    def lend(self, path: str, flags: int) -> int:
        """Open a file for the box, and return its number there."""
        source = self._open(path, flags)
        request = bytearray(struct.pack("QIIII", self.id, 0, source, 0, flags & os.O_CLOEXEC))
        return int(fcntl.ioctl(self._listener, _ADD_DESCRIPTOR, request))

    def _open(self, path: str, flags: int) -> int:
        descriptor = os.open(path, flags, 0o600)
        self.callback(os.close, descriptor)
        return descriptor

    def _confirm(self) -> None:
        """The thread is still waiting, so its number has not passed to another."""
        fcntl.ioctl(self._listener, _IS_WAITING, struct.pack("Q", self.id))
