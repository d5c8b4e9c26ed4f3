"""The English, Dutch, French and German words that sheets use."""

import re
import unicodedata
from functools import lru_cache

from games.records.sheets.grid import Row
from games.records.sheets.layout import PER_PLAYER, Role
from games.records.sheets.numbers import is_number
from players.folding import fold

_HEADINGS = {
    Role.GAME: "game, match, spel, partij, potje, wedstrijd, partie, jeu, spiel",
    Role.TABLE: "table, tafel, tisch",
    Role.DATE: "date, game date, played on, date played, played, played at, day, when, date time,"
    "timestamp, datum, speeldatum, gespeeld op, dag, speeldag, jour, joué le, spieltag, spieldatum",
    Role.TIME: "time, start time, tijd, aanvang, begintijd, heure, uhrzeit, zeit",
    Role.PLAYER: "player, player name, name, who, member, speler, naam, spelernaam, spelersnaam,"
    "naam speler, deelnemer, wie, lid, joueur, joueuse, nom, prénom, nom du joueur, spieler,"
    "spielerin, spielername, teilnehmer",
    Role.SEAT: "seat, position, player position, pos, order, stoel, positie, volgorde, zitplaats,"
    "siège, ordre, sitz, sitzplatz, reihenfolge",
    Role.ROUND: "round, hand, deal, rnd, rd, ronde, beurt, manche, tour, tours, donne, runde",
    Role.CARDS: "cards, cards dealt, hand size, number of cards, no of cards, num cards,"
    "cards per player, card count, kaarten, aantal kaarten, cartes, nombre de cartes, nb cartes,"
    "nb de cartes, karten, kartenzahl, anzahl karten",
    Role.DEALER: "dealer, dealt by, deler, gever, donneur, distributeur, geber, kartengeber",
    Role.TRUMP: "trump, trumps, trump suit, suit, troef, troefkleur, atout, trumpf, trumpffarbe",
    Role.REASON: "reason, reden, raison, motif, grund",
    Role.BID: "bid, bids, tricks bid, call, called, bet, prediction, predicted, bod, bieding,"
    "geboden, gevraagd, voorspeld, voorspelling, slagen geboden, annonce, annonces, annoncé,"
    "plis annoncés, mise, contrat, enchère, ansage, ansagen, angesagt, gebot, tipp, vorhersage",
    Role.TRICKS: "tricks, tricks taken, tricks won, tricks made, taken, won, took, got, actual,"
    "slagen, aantal slagen, behaald, behaalde slagen, gehaalde slagen, slagen gehaald, gewonnen,"
    "plis, levées, plis faits, plis réalisés, plis gagnés, stiche, gemachte stiche",
    Role.MADE: "made, made bid, bid made, made it, hand status, status, result, outcome, success,"
    "hit, made missed, made or missed, gehaald, gelukt, goed, resultaat, réussi, réalisé, gagné,"
    "fait, statut, résultat, gemacht, geschafft, erfüllt, getroffen",
    Role.SCORE: "score, scores, points, pts, punten, pnt, ptn, punkte, pkt",
    Role.ROUND_SCORE: "hand score, round score, round points, hand points, rondescore, rondepunten,"
    "points de la manche, score de la manche, rundenpunkte",
    Role.TOTAL: "total, totals, total score, total points, tot, totaal, totaalscore, totaal punten,"
    "totaux, score total, gesamt, summe, gesamtpunkte",
    Role.RUNNING: "running total, running, running score, cumulative, cumulative score, subtotal,"
    "stand, tussenstand, subtotaal, cumulatief, lopend totaal, cumul, cumulé, score cumulé,"
    "total cumulé, sous-total, zwischenstand, zwischensumme, punktestand",
    Role.FINAL: "final, final total, final score, game total, game score, grand total, eindstand,"
    "eindscore, eindtotaal, uitslag, score final, total final, endstand, endergebnis",
}
_LABELS = (Role.DATE, Role.TIME, Role.GAME, Role.TABLE)
_NUMBERED_ROUND = re.compile(r"(?:round|ronde|runde|manche|tour|hand|r|#) ?(\d+)", re.IGNORECASE)


def _key(text: str) -> str:
    return _letters(text) if len(text) <= 100 else ""


@lru_cache(maxsize=4096)
def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", fold(text))


def _keys(words: str) -> frozenset[str]:
    """With their accents and without, as people also type them."""
    bare = unicodedata.normalize("NFD", words).encode("ascii", "ignore").decode()
    return frozenset(map(_key, f"{words},{bare}".split(",")))


_ROLES = {key: role for role, words in _HEADINGS.items() for key in _keys(words)}
_ROLES |= {
    key + suffix: role
    for key, role in _ROLES.items()
    if role in (Role.GAME, Role.TABLE, Role.ROUND, Role.SEAT)
    for suffix in ("number", "no", "nr", "num", "id", "nummer", "n", "numéro")
}
_SUMS = _keys(
    f"{_HEADINGS[Role.TOTAL]},{_HEADINGS[Role.FINAL]}, sum, som, totalen, score, punten, somme"
)
_SUM_PHRASE = re.compile(
    r"(\w+ (totals?|totaal)|(totals?|totaal) \w+|final (standings?|scores|results?)):?", re.I
)
_SUMMARIES = _keys(
    "average, avg, mean, min, max, count, place, rank, ranking, position, winner, wins, games,"
    "games played, gespeeld, best, worst, highest, lowest, beste, hoogste, laagste,"
    "subtotal, gemiddeld, gemiddelde, aantal, plaats, winnaar, subtotaal, tussenstand,"
    "moyenne, classement, rang, gagnant, vainqueur, sous-total, durchschnitt, schnitt, platz,"
    "sieger, gewinner, zwischenstand, zwischensumme"
)
_NOT_PLAYERS = (_SUMS | _SUMMARIES) - {"max", "min"} | _keys(
    "no, nr, number, id, index, row, note, notes, comment, comments, remark, remarks, location,"
    "venue, host, players, rounds, hands, decks, season, year, month, week, duration, minutes,"
    "check, checksum, difference, highest, lowest, best, extra, session, event, club, fee, pot,"
    "nummer, volgnummer, opmerking, opmerkingen, notitie, notities, locatie, spelers, rondes,"
    "ronden, seizoen, jaar, maand, duur, controle, verschil, hoogste, laagste, avond, inleg,"
    "numéro, remarque, remarques, commentaire, lieu, joueurs, manches, saison, année, mois, durée,"
    "high, low, margin, spread, top, worst, winning score,"
    "bemerkung, bemerkungen, notiz, kommentar, runden, jahr, monat, dauer, differenz"
)
_AVERAGES = _keys(
    "average, averages, avg, mean, gemiddeld, gemiddelde, gemiddelden, moyenne, durchschnitt"
)
_EVENINGS = _keys("week, evening, night, session, event, avond, semaine, soirée, woche, abend")
_FILLERS = _keys("of, per, overall, all, van, alle, par, pro")
_PENALTIES = _keys("penalty, straf, strafpunten, pénalité, strafe, strafpunkte")
_ADJUSTMENTS = _PENALTIES | _keys("adjustment, bonus, correction, correctie, ajustement, korrektur")
_UNFINISHED = _keys(
    "waiting, playing, running, in progress, unfinished, cancelled, canceled, bezig, afgelast,"
    "geannuleerd"
)
_YES = _keys(
    "yes, y, true, 1, made, made bid, hit, ok, ja, j, waar, gehaald, goed, gelukt, oui, vrai,"
    "réussi, gagné, wahr, geschafft, erfüllt"
)
_NO = _keys(
    "no, n, false, 0, missed, missed bid, miss, failed, set, nee, onwaar, gemist, fout, mis, nat,"
    "niet gehaald, mislukt, non, faux, raté, perdu, chuté, nein, falsch, verfehlt"
)
_SUITS = {
    "C": "c, club, clubs, k, klaver, klaveren, klavers, trèfle, kreuz, treff",
    "D": "d, diamond, diamonds, r, ruit, ruiten, carreau, karo",
    "H": "h, heart, hearts, harten, coeur, herz",
    "S": "s, spade, spades, schoppen, pique, pik",
    "": "none, no, nt, no trump, no trumps, sa, sans, geen, zonder, geen troef,"
    "sans atout, ohne, ohne trumpf, kein trumpf",
}
_TRUMPS = {key: suit for suit, words in _SUITS.items() for key in _keys(words)}
_TRUMPS["cœur"] = "H"
_TRUMPS |= dict(zip("♣♦♥♠♧♢♡♤", "CDHSCDHS", strict=True))
ABSENT = frozenset({"-", "--", "\u2013", "\u2014", "\u2212", "x", "X"})
UNKNOWN = "?"


def role_of(text: str) -> Role | None:
    return _role_of(text) if 0 < len(text) <= 100 else None


@lru_cache(maxsize=4096)
def _role_of(text: str) -> Role | None:
    return _ROLES.get(_key(text))


def named_role(text: str) -> tuple[str, Role] | None:
    """The name and the role in a heading such as "Ana bid" or "Bod (Ana)"."""
    if len(text) > 100 or role_of(text):
        return None
    gaps = list(re.finditer(r"[\s_:(\[/-]+", text))
    splits = [(text[: gap.start()], text[gap.end() :]) for gap in gaps]
    splits += [(after.rstrip(")]"), before) for before, after in reversed(splits)]
    for name, rest in splits:
        if name and (role := role_of(rest)) and role in PER_PLAYER:
            return name, role
    return None


def round_text(text: str) -> str:
    """The 3 of "Round 3"."""
    numbered = not text.isdigit() and _NUMBERED_ROUND.fullmatch(text)
    return numbered[1] if numbered else text


def is_labelled(row: Row) -> bool:
    """Whether the row is like "Date, 46095" or "Game, 2"."""
    texts = [text for text in row.cells if text]
    return len(texts) <= 6 and bool(texts) and role_of(texts[0]) in _LABELS


def is_title(row: Row) -> bool:
    return is_labelled(row) or not any(map(is_number, row.cells))


def is_evening(text: str) -> bool:
    """Whether a heading says that each row is a night of play."""
    return _key(text) in _EVENINGS


def is_sum(text: str) -> bool:
    """Whether a row with this label holds totals."""
    return _key(text) in _SUMS or (len(text) <= 30 and bool(_SUM_PHRASE.fullmatch(text)))


def is_summary(text: str) -> bool:
    return _key(text) in _SUMMARIES or is_average(text)


def is_average(text: str) -> bool:
    """Whether a label is like "Gem." or "Average per game". Gem and Average Joe are people."""
    return 3 <= len(text) <= 60 and _is_average(text)


@lru_cache(maxsize=4096)
def _is_average(text: str) -> bool:
    words = set(re.findall(r"[^\W\d_]+", fold(text).replace("gem.", "gemiddeld ")))
    others = words - _AVERAGES
    return others != words and all(
        w in _NOT_PLAYERS or w in _ROLES or w in _FILLERS for w in others
    )


def is_no_player(text: str) -> bool:
    """Whether a heading, where names are expected, is plainly something else."""
    words = re.findall(r"[^\W\d_]+", fold(text[:100]))
    if len(words) > 1 and all(w in _NOT_PLAYERS or w in _ROLES or w == "of" for w in words):
        return True
    return text == "#" or bool(role_of(text)) or is_average(text) or "".join(words) in _NOT_PLAYERS


def is_unfinished(label: str, value: str) -> bool:
    """Whether a title line is like "Status, playing"."""
    return _key(label) == "status" and _key(value) in _UNFINISHED


def adjustment_kind(text: str) -> str | None:
    """`round` or `final`, if a row with this label is a penalty or a bonus."""
    key = _key(text)
    if key in _ADJUSTMENTS:
        return "round"
    return "final" if key.removeprefix("final").removeprefix("eind") in _ADJUSTMENTS else None


def is_penalty(text: str) -> bool:
    return _key(text) in _PENALTIES


def read_made(text: str) -> bool | None:
    return _read_made(text[:100])


@lru_cache(maxsize=256)
def _read_made(text: str) -> bool | None:
    key = _key(re.sub(r"[.,]0+$", "", text))
    if key in _YES or text[:1] in set("✓✔✅"):
        return True
    return False if key in _NO or text[:1] in set("✗✘❌") else None


def read_trump(text: str) -> str | None:
    """The suit, "" for a round without trump, or None for an unknown word."""
    return "" if text in ABSENT else _TRUMPS.get(_key(text) or text[:1])
