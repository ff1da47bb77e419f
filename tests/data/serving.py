"""A loopback server of files, which also answers as the Hugging Face hub does."""

import hashlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote


def sha256(content):
    return hashlib.sha256(content).hexdigest()


class FileServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files, self.repositories, self.asked = {}, {}, []
        self.cut_after = None
        """Bytes of each reply that are sent before the connection drops."""
        self.resumes = True
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def entry(self, name, content, **keys):
        self.files[f"/{name}"] = content
        return {"name": name, "url": f"{self.url}/{name}", "sha256": sha256(content), **keys}

    def commit(self, name, files, token=None):
        """Move the main branch of a repository such as "models/lab/tiny". With `token`, it is gated."""
        commit = sha256(repr(files).encode())[:40]
        repository = self.repositories.setdefault(name, {"revisions": {}, "token": token})
        repository["revisions"] |= {"main": (commit, files), commit: (commit, files)}
        return commit


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = unquote(self.path.partition("?")[0])
        self.server.asked.append((path, self.headers))
        if found := re.fullmatch(r"/api/(\w+/[^/]+/[^/]+)(?:/revision/(.+))?", path):
            self._hub(found[1], found[2] or "main", None)
        elif found := re.fullmatch(r"/(datasets/)?([^/]+/[^/]+)/resolve/(\w+)/(.+)", path):
            self._hub((found[1] or "models/") + found[2], found[3], found[4])
        elif path in self.server.files:
            self._file(self.server.files[path])
        else:
            self._reply(404)

    def _hub(self, name, revision, file):
        if not (repository := self.server.repositories.get(name)):
            return self._reply(401, {"X-Error-Message": "Invalid username or password."})
        if revision not in repository["revisions"]:
            return self._reply(404, {"X-Error-Code": "RevisionNotFound"})
        commit, files = repository["revisions"][revision]
        if file is None:
            listed = [_sibling(each, content) for each, content in files.items()]
            return self._reply(200, {}, json.dumps({"id": name, "sha": commit, "siblings": listed}).encode())
        if repository["token"] and self.headers["Authorization"] != f"Bearer {repository['token']}":
            return self._reply(401, {"X-Error-Code": "GatedRepo"})
        return self._file(files[file])

    def _file(self, content):
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if self.server.resumes else 0
        if start and start >= len(content):
            return self._reply(416)
        headers = {"Content-Range": f"bytes {start}-{len(content) - 1}/{len(content)}"} if start else {}
        return self._reply(206 if start else 200, headers, content[start:], self.server.cut_after)

    def _reply(self, status, headers=(), content=b"", cut_after=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **dict(headers)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content[:cut_after])

    def log_message(self, *arguments):
        pass


def _sibling(name, content):
    listed = {"rfilename": name, "size": len(content)}
    if name.endswith(".safetensors"):
        return listed | {"blobId": "0" * 40, "lfs": {"sha256": sha256(content), "size": len(content), "pointerSize": 9}}
    return listed | {"blobId": hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest()}
