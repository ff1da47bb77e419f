"""Build the system-call filters of the Linux sandboxes, as classic BPF.

libseccomp does this job, but its Python bindings need it on the host, and Landlock is the sandbox for machines on which
a user can install nothing. It also orders rules as it sees fit, where ours depend on the first one that holds, and
cannot refuse every call that is newer than those we have reviewed.
"""

import errno
import platform
import struct
from collections.abc import Sequence
from dataclasses import dataclass

MACHINES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}
ALLOW, NOTIFY, _ERRNO, _KILL = 0x7FFF0000, 0x7FC00000, 0x00050000, 0x80000000
_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_ALL_BITS = 0xFFFFFFFF
_NEWEST_KNOWN = 462  # Later calls are refused as if the kernel were older: some change files by path.

# fmt: off
_NUMBERS: dict[str, tuple[int | None, int | None]] = {  # On x86_64, and on aarch64.
    "add_key": (248, 217), "bpf": (321, 280), "chmod": (90, None), "chown": (92, None), "clone": (56, 220),
    "clone3": (435, 435), "fallocate": (285, 47), "fanotify_init": (300, 262), "fchmod": (91, 52),
    "fchmodat": (268, 53), "fchmodat2": (452, 452), "fchown": (93, 55), "fchownat": (260, 54), "fcntl": (72, 25),
    "fremovexattr": (199, 16), "fsetxattr": (190, 7), "futimesat": (261, None), "getxattr": (191, 8),
    "inotify_add_watch": (254, 27), "io_uring_setup": (425, 425), "ioctl": (16, 29), "ioprio_set": (251, 30),
    "keyctl": (250, 219), "kill": (62, 129), "lchown": (94, None), "lgetxattr": (192, 9), "link": (86, None),
    "linkat": (265, 37), "lremovexattr": (198, 15), "lsetxattr": (189, 6), "memfd_create": (319, 279),
    "memfd_secret": (447, 447), "mq_open": (240, 180), "mq_unlink": (241, 181), "msgctl": (71, 187),
    "msgget": (68, 186), "msgrcv": (70, 188), "msgsnd": (69, 189), "open": (2, None), "openat": (257, 56),
    "openat2": (437, 437), "perf_event_open": (298, 241), "pidfd_getfd": (438, 438), "pidfd_send_signal": (424, 424),
    "prctl": (157, 167), "prlimit64": (302, 261), "process_vm_readv": (310, 270), "process_vm_writev": (311, 271),
    "ptrace": (101, 117), "removexattr": (197, 14), "request_key": (249, 218), "rt_sigqueueinfo": (129, 138),
    "rt_tgsigqueueinfo": (297, 240), "sched_setaffinity": (203, 122), "sched_setattr": (314, 274),
    "sched_setparam": (142, 118), "sched_setscheduler": (144, 119), "seccomp": (317, 277), "semctl": (66, 191),
    "semget": (64, 190), "semop": (65, 193), "semtimedop": (220, 192), "setns": (308, 268), "setpriority": (141, 140),
    "setxattr": (188, 5), "shmat": (30, 196), "shmctl": (31, 195), "shmget": (29, 194), "socket": (41, 198),
    "socketpair": (53, 199), "syslog": (103, 116), "tgkill": (234, 131), "tkill": (200, 130), "truncate": (76, 45),
    "unlink": (87, None), "unlinkat": (263, 35), "unshare": (272, 97), "userfaultfd": (323, 282),
    "utime": (132, None), "utimensat": (280, 88), "utimes": (235, None), "capset": (126, 91), "connect": (42, 203),
    "open_by_handle_at": (304, 265), "listxattr": (194, 11), "llistxattr": (195, 12), "setgroups": (116, 159),
    "setresgid": (119, 149), "setresuid": (117, 147),
}
# fmt: on


@dataclass(frozen=True)
class Argument:
    """Holds if the low 32 bits of an argument, under `mask`, equal `value`."""

    index: int
    value: int
    mask: int = _ALL_BITS


@dataclass(frozen=True)
class Rule:
    """What to do with some calls (their names, with spaces between). The first rule that holds decides."""

    calls: str
    action: int
    when: tuple[Argument, ...] = ()


def fail(code: int) -> int:
    """The action that skips a call and returns an error. With 0, the call seems to have worked."""
    return _ERRNO | code


_NEW_USER_NAMESPACE = 0x10000000
_SET_DUMPABLE = 4
_TYPE_INTO_TERMINAL = 0x5412

COMMON = (
    # Ways into other processes, and parts of the kernel that no replication needs.
    Rule("ptrace process_vm_readv process_vm_writev pidfd_getfd unshare setns syslog", fail(errno.EPERM)),
    Rule("bpf perf_event_open userfaultfd add_key request_key keyctl fanotify_init", fail(errno.EPERM)),
    Rule("clone", fail(errno.EPERM), (Argument(0, _NEW_USER_NAMESPACE, _NEW_USER_NAMESPACE),)),
    Rule("ioctl", fail(errno.EPERM), (Argument(1, _TYPE_INTO_TERMINAL),)),
    # A filter cannot see what these are asked to do. Their callers fall back to older calls.
    Rule("clone3 io_uring_setup", fail(errno.ENOSYS)),
    # Memory and disk that the watchdog could not count, or not in time.
    Rule("memfd_create memfd_secret shmget msgget semget mq_open", fail(errno.ENOSYS)),
    Rule("fallocate", fail(errno.EOPNOTSUPP)),
    Rule("prctl", fail(errno.EPERM), (Argument(0, _SET_DUMPABLE), Argument(1, 0))),
    Rule("sched_setaffinity", fail(0)),
)


def numbers(machine: str | None = None) -> dict[str, int]:
    """The calls that this processor has, by name."""
    column = list(MACHINES).index(machine or platform.machine())
    return {name: number for name, row in _NUMBERS.items() if (number := row[column]) is not None}


def compile_filter(rules: Sequence[Rule], machine: str | None = None) -> bytes:
    known = numbers(machine)
    code = [
        (_LOAD, 0, 0, 4),
        (_IF_EQUAL, 1, 0, MACHINES[machine or platform.machine()]),
        (_RETURN, 0, 0, _KILL),  # Another instruction set numbers its calls differently.
        (_LOAD, 0, 0, 0),
        (_IF_AT_LEAST, 0, 1, _NEWEST_KNOWN + 1),
        (_RETURN, 0, 0, fail(errno.ENOSYS)),
    ]
    for rule in rules:
        body = _body(rule)
        for name in rule.calls.split():
            if name in known or name not in _NUMBERS:
                code += [(_IF_EQUAL, 0, len(body), known[name]), *body]
    code.append((_RETURN, 0, 0, ALLOW))
    return b"".join(struct.pack("=HBBI", *instruction) for instruction in code)


def _body(rule: Rule) -> list[tuple[int, int, int, int]]:
    """Return the rule's action, or else go on with the call's number loaded again."""
    code = [(_RETURN, 0, 0, rule.action)]
    for argument in reversed(rule.when):
        load = [(_LOAD, 0, 0, 16 + 8 * argument.index), (_AND, 0, 0, argument.mask)]
        code = [*load, (_IF_EQUAL, 0, len(code), argument.value), *code]
    return [*code, (_LOAD, 0, 0, 0)] if rule.when else code
