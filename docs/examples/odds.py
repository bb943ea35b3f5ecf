# Prints each player's chance at LCR. Usage: python3 odds.py [path/to/libboardgames.so.1]
# It needs the shared library: configure the build with -DBUILD_SHARED_LIBS=ON.
import sys
from ctypes import CDLL, byref, c_char_p, c_double, c_uint64, c_void_p

lib = CDLL(sys.argv[1] if len(sys.argv) > 1 else "libboardgames.so.1")
lib.boardgames_status_message.restype = c_char_p
lib.lcr_odds_win.restype = c_double


def check(status):
    if status != 0:
        raise RuntimeError(lib.boardgames_status_message(status).decode())


names = ["Ann", "Bo", "Cy"]
game, odds = c_void_p(), c_void_p()
try:
    check(lib.lcr_game_new(byref(game)))
    for name in names:
        check(lib.lcr_game_add_player(game, name.encode()))
    # A bare Python number is cut to a C int, so a 64-bit seed or count needs c_uint64.
    seed = c_uint64(12345678901234567890)
    check(lib.lcr_odds_compute(byref(odds), game, seed, None))
    for seat, name in enumerate(names):
        print(f"{name}: {lib.lcr_odds_win(odds, seat):.1%}")
finally:
    lib.lcr_odds_free(odds)
    lib.lcr_game_free(game)
