"""Programs that more than one engine has to run."""

# Each line of DEEP has to end in RecursionError, or simply end. None may end Python.
DEEP = """
import functools, json, pickle, re, sys, time
class Hero:
    lives = property(lambda self: 1, lambda self, value: setattr(self, "lives", value))
    def __init__(self, again=False): again and Hero(again=True)
    def __str__(self): return f"{self}"
    def __getattr__(self, name): return getattr(self, name)
    def __len__(self): return time.sleep(0) or len(self)
def nested(wrap, inner=None):
    for _ in range(30_000): inner = wrap(inner)
    return inner
def by_key(_): return sorted([1, 2], key=by_key)
def by_match(_): return re.sub("a", by_match, "a")
def again(): exec("again()")
cached = functools.cache(lambda n: n and cached(n - 1))
lists = lambda: nested(lambda inner: [inner])
sys.setrecursionlimit(100_000)
ends = []
for line in (
    "Hero().lives = 3", "str(Hero())", "Hero().x", "Hero(True)", "len(Hero())", "by_key(0)",
    "by_match(0)", "again()", "cached(-1)", "repr(lists())", "lists() == lists()",
    "json.dumps(lists())", "pickle.dumps(lists())", "json.loads('[' * 99999)",
    "lists()", "cached(200)",
):
    try:
        exec(line)
        ends.append("fine")
    except RecursionError:
        ends.append("deep")
print(ends := f"{ends.count('deep')} deep, {ends.count('fine')} fine")
"""
DEEP_ENDS = "14 deep, 2 fine"
