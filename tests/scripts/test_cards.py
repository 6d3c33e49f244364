import json
import sys
from types import SimpleNamespace

import pytest

from calculators.decks.games.table import CardTable
from scripts import update_cards
from scripts.cards import arkham, hearthstone, lorcana, magic, pokemon


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def test_magic(tmp_path, monkeypatch):
    def face(layout, kind, value, **more):
        return {"layout": layout, "types": [kind], "manaValue": value, **more}

    cards = {
        "Zap": [face("normal", "Sorcery", 5, isFunny=True), face("normal", "Instant", 3.0)],
        "Call // Keep": [
            face("modal_dfc", "Land", 7, side="b"),
            face("modal_dfc", "Sorcery", 7, side="a", faceManaValue=7),
        ],
        "Map // Cove": [face("transform", "Artifact", 2), face("transform", "Land", 2, side="b")],
        "Hot // Cold": [face("split", "Instant", 4, faceManaValue=2)],
        "Half // Whole": [face("meld", "Creature", 4, side="a", faceName="Half")],
        "Whole": [face("meld", "Creature", 9, side="b", faceName="Whole")],
        "Hill": [face("normal", "Land", 0)],
        "Far Away": [face("planar", "Plane", 0)],
    }
    path = write(tmp_path / "AtomicCards.json", json.dumps({"data": cards}))
    monkeypatch.setattr(magic, "TABLE", CardTable(tmp_path / "cards.tsv"))
    monkeypatch.setattr("sys.argv", ["update_cards", "magic", str(path)])
    update_cards.main()
    assert {key: (cost, types) for key, _, cost, types in magic.TABLE} == {
        "zap": ("3", "instant"),
        **dict.fromkeys(["call", "callkeep"], ("7", "sorcery,land")),
        **dict.fromkeys(["map", "mapcove"], ("2", "artifact")),
        **dict.fromkeys(["hot", "hotcold"], ("", "instant")),
        "half": ("4", "creature"),
        "hill": ("", "land"),
    }


def test_a_wrong_path_leaves_the_table_alone(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(arkham, "TABLE", CardTable(tmp_path / "cards.tsv"))
    monkeypatch.setattr("sys.argv", ["update_cards", "arkham", str(tmp_path)])
    with pytest.raises(SystemExit):
        update_cards.main()
    assert "Found no cards" in capsys.readouterr().err
    assert not arkham.TABLE.path.exists()


def test_lorcana(tmp_path):
    write(tmp_path / "data/configuration.yml", "sets: 2")
    write(
        tmp_path / "data/one.yml",
        "- {cost: 2, inkwell: true, type: glimmer, languages: {en: {name: Ann, title: It’s Her}}}\n"
        "- {cost: 5, inkwell: false, type: action, languages: {en: {name: Leap, title: ''}}}\n"
        "- {cost: 1, type: item, languages: {fr: {name: Clé}}}",
    )
    assert list(lorcana.rows(tmp_path)) == [
        ("annitsher", "Ann - It's Her", 2, "character,inkable"),
        ("leap", "Leap", 5, "action,uninkable"),
    ]


def test_pokemon(tmp_path):
    cards = [("Cub", "Basic"), ("Cub GX", None), ("Bear", "Stage1"), ("Bear GX", None)]
    cards += [("Bear-EX", None), ("Bear ex", "Stage1"), ("M Bear-EX", None), ("Tot", "Baby")]
    cards += [("Bear", "Stage1"), ("Bear", "Basic")]
    for number, (name, stage) in enumerate([*cards, ("Mini", "Basic")]):
        series = "Pokémon TCG Pocket" if name == "Mini" else "Series"
        text = f'{{\n\tname: {{\n\t\tfr: "Non",\n\t\ten: "{name}"\n\t}},\n\tcategory: "Pokemon",\n'
        write(
            tmp_path / f"data/{series}/Set/{number}.ts",
            text + (f'stage: "{stage}"' if stage else ""),
        )
    french = '{\n\tname: {fr: "Non"},\n\tcategory: "Pokemon",\n\tstage: "Basic",\n'
    write(tmp_path / "data/Series/Set/fr.ts", french + '\tattacks: [{\n\t\tname: {en: "Tackle"}')
    assert {name: stage for _, name, stage in pokemon.rows(tmp_path)} == {
        **dict.fromkeys(["Cub", "Cub GX", "Bear-EX", "Tot"], "basic"),
        **dict.fromkeys(["Bear", "Bear GX", "Bear ex", "M Bear-EX"], "evolved"),
    }


def test_arkham(tmp_path):
    gun = {"code": "1", "name": "Gun", "type_code": "asset", "cost": -2, "xp": 2}
    cards = [
        gun | {"slot": "Hand x2. Arcane", "traits": "Item. Weapon."},
        {"code": "2", "duplicate_of": "1"},
        {"code": "3", "name": "Debt", "type_code": "treachery", "permanent": True}
        | {"subtype_code": "basicweakness"},
        {"code": "4", "name": "Ghoul", "type_code": "enemy", "faction_code": "mythos"},
        {"code": "5", "name": "Ann", "type_code": "investigator"},
        {"code": "6", "name": "Echo", "type_code": "skill", "text": "Bonded (Gun)."},
    ]
    write(tmp_path / "pack/core/core.json", json.dumps(cards))
    assert {row[1]: row[4:] for row in arkham.rows(tmp_path)} == {
        **dict.fromkeys("12", (2, "", "asset,hand slot,arcane slot,item,weapon", "")),
        "3": (0, "", "treachery,weakness", "permanent"),
        "6": (0, "", "skill", "bonded"),
    }


def test_hearthstone(tmp_path, monkeypatch):
    # The loader imports that package even when it is given a path.
    monkeypatch.setitem(sys.modules, "hearthstone_data", SimpleNamespace(get_carddefs_path=None))

    def entity(number, name, tags):
        written = "".join(f'<Tag enumID="{k}" type="Int" value="{v}"/>' for k, v in tags.items())
        named = f'<Tag enumID="185" type="LocString"><enUS>{name}</enUS></Tag>'
        return f'<Entity CardID="T{number}" ID="{number}" version="2">{named}{written}</Entity>'

    collectible, kind, cost, race, taunt, rarity = 321, 202, 48, 200, 190, 203
    mate = entity(1, "Mate", {collectible: 1, kind: 4, cost: 2, race: 23, taunt: 1, rarity: 5})
    path = write(
        tmp_path / "defs.xml", f"<CardDefs>{mate}{entity(2, 'Token', {kind: 4})}</CardDefs>"
    )
    assert list(hearthstone.rows(path)) == [
        (1, 2, "minion,pirate,taunt,legendary", 0, 0, 0, "Mate")
    ]
