"""Writes what course sites hand a teacher, with the habits of real students. Every old version is wrong."""
import ctypes
import html
import io
import json
import struct
import sys
import tarfile
import unicodedata
import zipfile

C = '''#include <stdio.h>
#include <stdlib.h>
int x[102], y[102], seen[102], n;
void go(int a) {
    seen[a] = 1;
    for (int b = 0; b < n; b++) if (!seen[b] && abs(x[a] - x[b]) + abs(y[a] - y[b]) <= 1000) go(b);
}
int main(void) {
    int t;
    for (scanf("%d", &t); t--;) {
        scanf("%d", &n); n += 2;
        for (int i = 0; i < n; i++) seen[i] = !scanf("%d %d", x + i, y + i);
        go(0); puts(seen[n - 1] ? "happy" : "sad");
    }
}
'''
OLD = C.replace('<= 1000', '< 1000')
HELPER = '''def near(p, x, y):
    return abs(p[0] - x) + abs(p[1] - y) <= 1000
'''
LOOP = '''for _ in range(int(input())):
    left = [tuple(map(int, input().split())) for _ in range(int(input()) + 2)]
    goal, reached = left[-1], [left.pop(0)]
    for x, y in reached:
        reached += [p for p in left if near(p, x, y)]
        left = [p for p in left if not near(p, x, y)]
    print("happy" if goal in reached else "sad")
'''
NOTEBOOK = json.dumps({'cells': [
    {'cell_type': 'markdown', 'source': ['# 맥주 {\n', 'print("no")']},
    {'source': ['%pip install nothing\n', '!ls\n', '# 🍺\n', HELPER], 'cell_type': 'code',
     'outputs': [{'source': 'exit()', 'cell_type': 'raw'}]},
    {'cell_type': 'code', 'metadata': {}, 'source': '%%time\n' + LOOP}], 'metadata': {}}, indent=1)
MONDAY, FRIDAY = (2024, 3, 4, 9, 0, 0), (2024, 3, 8, 9, 0, 0)


def page(body):
    return f'<!DOCTYPE html><html><head><title>int main</title></head><body><h1>Beer: me</h1>\n{body}</body></html>'


def paragraphs(code):
    return ''.join(f'<p>{html.escape(line).replace("  ", "&nbsp; ")}</p>\n' for line in code.splitlines())


class Legacy(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        return self.filename.encode('cp949'), self.flag_bits


def zipped(files, info=zipfile.ZipInfo):
    """A file is its content, or that and its date."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, 'w') as archive:
        for name, file in files.items():
            content, date = file if isinstance(file, tuple) else (file, MONDAY)
            archive.writestr(info(name, date), content, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def tarred(files, links=()):
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode='w:gz') as archive:
        for name, kind, target in links:
            info = tarfile.TarInfo(name)
            info.type, info.linkname = kind, target
            archive.addfile(info)
        for name, text in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(text.encode())
            archive.addfile(info, io.BytesIO(text.encode()))
    return out.getvalue()


def by_libarchive(form, name, text, options=b''):
    """Python writes neither 7z nor a password."""
    library = ctypes.CDLL('libarchive.so.13')
    library.archive_write_new.restype = library.archive_entry_new.restype = ctypes.c_void_p
    archive, entry = ctypes.c_void_p(library.archive_write_new()), ctypes.c_void_p(library.archive_entry_new())
    library.archive_write_set_format_by_name(archive, form)
    library.archive_write_set_options(archive, options)
    library.archive_write_set_passphrase(archive, b'secret')
    library.archive_write_open_filename(archive, b'inner')
    library.archive_entry_set_pathname_utf8(entry, name.encode())
    library.archive_entry_set_mode(entry, 0o100644)
    library.archive_entry_set_size(entry, ctypes.c_int64(len(text)))
    library.archive_write_header(archive, entry)
    library.archive_write_data(archive, text.encode(), ctypes.c_size_t(len(text)))
    library.archive_write_free(archive)
    return open('inner', 'rb').read()


def claiming(size):
    """A zip whose one entry says that it has this size."""
    data = bytearray(zipped({'walk.c': C + ' ' * 200000}))
    for at in 22, data.rfind(b'PK\1\2') + 24:
        struct.pack_into('<I', data, at, size)
    return bytes(data)


def students():
    """Each with what they uploaded, in order. A text box has no name."""
    return [
        ('김민수', '0012345', {'walk.c': C, '': page('<p>Sorry, this is my first try (I hope).</p>')}),
        ('Lee <b>', '1002', {'과제.zip': zipped({'과제/맥주.c': C, '__MACOSX/._맥주.c': 'x'}, Legacy)}),
        ('Park', '1003', {'walk.c': OLD, 'walk (1).c': OLD + '\n', 'walk (2).c': C}),
        ('Choi', '1004', {'walk.ipynb': NOTEBOOK}),
        ('Jung', '1005', {'': page('<p>Here is my program, thank you.</p>' + paragraphs(HELPER + LOOP))}),
        ('Kang', '1006', {'main.py': 'from helper import near\n' + LOOP,
                          'helper.py': HELPER.replace('<=', '<'), 'helper (1).py': HELPER}),
        ('Cho', '1007', {'walk.7z': by_libarchive(b'7zip', '맥주.c', C)}),
        ('Yoon', '1008', {'walk.tar.gz': tarred({'src/walk.c': C, 'venv/x.c': OLD})}),
        ('Jang', '1009', {'z.c': (OLD, MONDAY), 'a.c': (C, FRIDAY)}),
        ('Lim', '1010', {'first.c': OLD, 'second.c': C}),
        ('Han', '1011', {'walk.zip': by_libarchive(b'zip', 'walk.c', C, b'encryption=zipcrypt')}),
        ('Oh', '1012', {'walk.zip': zipped({'walk.c': C})[:-30]}),
        ('Seo', '1013', {'walk.c': '// 맥주\n' + C, '': page(f'<pre>{html.escape(C)}</pre>')}),
        ('Shin', '1014', {'report.pdf': '%PDF'}),
    ]


def moodle(between):
    return {f'{student}_{number}_assignsubmission_{"file" if name else "onlinetext"}{between}'
            f'{name or "onlinetext.html"}': file
            for student, number, files in students() for name, file in files.items()}


def canvas():
    out = {}
    for student, number, files in students():
        who = ''.join(filter(str.isalpha, student.lower())) + '_LATE' * (student == 'Cho')
        for name, file in files.items():
            name = name.replace(' (', '-').replace(')', '')
            out[f'{who}_{number}_' + (f'{95 + len(out)}_{name}' if name else 'text.html')] = file
    return out


def folders(pattern):
    return {pattern.format(student, number) + '/' + name: file
            for student, number, files in students() for name, file in files.items() if name}


def guards():
    secret = sys.argv[2]
    return {
        'links.tgz': tarred({'../../escaped.c': C, '/home/../walk.c': C, 'soft/x.txt': 'x'},
                            [('soft', tarfile.SYMTYPE, secret), ('hard.c', tarfile.LNKTYPE, secret + '/walk.c'),
                             ('soft.c', tarfile.SYMTYPE, secret + '/walk.c'), ('pipe.c', tarfile.FIFOTYPE, '')]),
        'huge.zip': claiming((1 << 30) + 1),
        'liar.zip': claiming(10),
        'crowd.zip': zipped({f'a/{i}': '' for i in range(50001)}),
        'cut.zip': zipped({'a.c': C, 'b.c': C}).split(b'PK\1\2')[0],
        'locked.zip': by_libarchive(b'zip', 'walk.c', C, b'encryption=zipcrypt'),
        'inner.zip': zipped({'a.zip': claiming(900 << 20), 'b.zip': zipped({'c.zip': zipped({'walk.c': C})}),
                             'c.zip': zipped({'walk.c': C}), 'd/walk.c': C, 'd/data.zip': 'x', 'e.c': ' ' * (17 << 20)}),
        'twins.zip': zipped({'a.c': C, './a.c': OLD, '가' * 100 + '.c': C}),
    }


DOWNLOADS = {
    'sites': lambda: {
        'moodle.zip': zipped(moodle('_/')),
        'moodle-4.zip': zipped({'Week 3/' + unicodedata.normalize('NFD', k): v for k, v in moodle('/').items()}),
        'moodle-flat.zip': zipped(moodle('_')),
        'canvas.zip': zipped(canvas()),
        'classroom.zip': zipped(folders('beer-submissions/beer-{0}')),
        'plain.zip': zipped(folders('반\\{1}_{0}'), Legacy),
        'legacy.zip': zipped({'홍창호.c': C, '이서연.c': C}, Legacy),
    },
    'guards': guards,
}
for path, content in DOWNLOADS[sys.argv[1]]().items():
    open(path, 'wb').write(content)
