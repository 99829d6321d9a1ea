"""What a card's key accepts, and what counts as the truth respelled."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decks.cards import Entry
from service.rules.judge import is_right, same_text

# A truth, its key, the answers that are right and those that are wrong.
CARDS = {
    "en": """
        a small stream
        brook|rivulet|creek; stream|river|water course & small|little|tiny ! large|wide
        BROOKS / a kind of creek / tiny rivers / a smaller watercourse / a litle stream / a rivulte
        small dream / a crook / a wide brook / not a brook / a small fish in a stream / hat, brook, dance

        a little deer that barks
        deer|stag & bark*|yap|yelp
        barking deer / a stag that yapped / small, barking deer
        a dear that barks / the bark of a deer / a deer that doesn't bark / fish or barking deer or hat

        having no hair
        hairless|bald; no|without|lack* & hair
        bald / without any hair / doesn't have hair / lacking hair / bald, with no fur
        not bald / hairy / not without hair / hair

        a bird that cannot fly
        bird & flightless; bird & not & fly
        a flightless bird / birds that can't fly / a bird that never flies
        a bird that can fly / not a flightless bird / not a bird that can't fly

        a grey horse with ten spots
        horse & grey & ten
        gray horse with 10 spots / ten gray hosres
        a grey house with ten spots / a grey horse with 100 spots / a grey hose with ten spots

        to lose one's temper
        lose temper|fly off the handle|seethe
        losing your temper / lost his temper / flying off the handle / seething
        temper the loss / to lose a temple

        a pudding made of herring
        pudding & herring
        puddings of herrings / a herring pudding
        a pud made of hers

        a seabird
        seabird|gull
        a sea bird / sea-birds
        a bird / a gall

        a tunic showing a knight's coat of arms
        surcoat; tunic|coat|vest|top & knight|herald*|arms
        a sleeveless top heralds wear / a vest worn by knights at tournaments / a kind of surcoat
        a book listing knights' coats of arms / a knight's tunic maker / a man who sews a herald's tunic

        a man-headed lion with a scorpion's sting
        monster|beast|lion & lion|scorpion & man|human|scorpion
        a mythical beast, lion body and human face / a lion with a man's head
        a giant scorpion that hunts lions / a man stung by a lion / a lion with a scorpion's legs

        a grease for waterproofing boots
        grease|wax|waterproof* & boot|leather
        wax you rub on leather / boot grease / a grease for waterproofing boots in winter
        waterproof boots / a leather wax jacket / a tin for boot grease

        a ball of string
        ball|skein & string|yarn
        an old word for a ball of string / a skein of spare yarn / a string ball
        a ball on a string / a string of balls / a ball of string cheese

        a dungeon entered only from above
        dungeon; room|pit & trapdoor|above & prison*|captive
        a dungeon / a prison pit with a trapdoor / a dungeon with a trapdoor
        a room above a dungeon / the trapdoor of a dungeon / a dungeon keeper

        a bright American elk
        elk; elk|deer & antler*|color*
        a deer with antlers / a colourful deer / a colorful elk
        an elk antler / the antlers of an elk

        to stumble or stagger
        stagger|stumble|totter|to reel; walk & unstead*
        stagger like a drunk / totter about / reel / totter and lurch / walk unstaedily home
        to stumble on a secret / to stagger the payments / to totter into bankruptcy

        to wipe something clean
        cleanse|wipe; clean & off|something
        cleanse / to wipe off / it means to wipe clean
        to come clean about something / to wipe out

        to clear a blocked passage like a plumber
        unblock; clear|open & block*|passage|plumber
        to clear a passage / to quickly clear a blocked passage / open up a blocked drain
        to block a clear passage / to clear a plumber

        starchy or floury
        starch*|flour*|mealy
        made of flour / to do with starch / containing lots of flour / mealy, like a potato
        allergic to flour / paid in flour / mealy mouthed / afraid of starch and mealy flour
    """,
    "pt": """
        enterrar um morto
        enterrar|sepultar; colocar|pôr|botar & morto|corpo & terra|cova ! desenterrar|tirar
        enterrado / sepultou / bota a morta na cova / por o corpo na terra / enterar
        não enterrar / desenterrar / tirar o morto da cova / morto por falta de terra

        um gato de dois rabos
        gato & dois & rabo|cauda
        gata com duas caudas / gatinho de 2 rabos
        um pato de dois rabos / gato sem dois rabos / a tigela do gato de dois rabos

        um nó de marinheiro
        nó & marinheiro|barco
        no de marinheiro / um no usado em barcos / nós de marinheiros
        marinheiro no barco

        uma pedrinha
        pedrinha|seixo; bola & pedra
        pedrinhas / bolinha de pedra
        pedra / bolo de pedra

        uma cabaça onde o pescador guarda os peixes
        cabaça|cuia|pote & peixe|pescad*
        cuia pra levar peixe vivo / uma cabaça onde os pescadores guardam peixes
        cabaça onde o pescador leva a cachaça

        um médico que cura com pomadas
        médico|curandeiro & pomada|unguento
        curandeiro que passa unguentos / médico que usa pomada
        pomada receitada pelo médico

        com os cascos duros
        casco & duro|endurecido
        cavalo de casco endurecido / que tem casco duro
        duro de limpar os cascos
    """,
    "it": """
        tirare su l'ancora
        salpare; tirare|alzare|sollevare & ancora ! gettare
        alzare l’ancora / quando si solleva un'ancora / sollevando le ancore / sollevarre l'ancora
        gettare l'ancora / non alzare l'ancora / ballare, salpare o cucinare

        coleottero di un bel verde
        coleottero verde; insetto & verde
        un coleottero verde / coleotteri verdi
        trappola per il coleottero verde

        la porta piccola di un castello
        porta & piccola & castello
        piccole porte dei castelli / porta piccolissima del castelo
        il porto piccolo di un castello / la chiave della porta piccola del castello

        una furiosa tempesta sul mare
        tempest*|burrasca; mare & agitato|furioso
        violenta tempesta di mare / una specie di tempesta / tempesta marina / burrasca che affonda le navi
        furiosa battaglia sul mare / tempesta di sabbia / rifugio durante una tempesta

        pettinare con cura esagerata
        agghindare; pettinare|vestire & cura|eleganza
        pettinarsi con molta cura / vestirsi con eleganza per uscire
        pettinare la lana con cura / pettinare con cura un cavallo

        vicino per parentela
        vicino|parente|congiunto
        molto vicino / parente / congiunto
        ostile ai propri parenti / vicino alla pensione

        un amante segreto di una donna
        amante
        amante clandestino / un amante in segreto / l'amante di una donna
        amante della musica / lettera segreta di un amante

        un levriero persiano
        levriero; cane & veloce
        razza di cane tipo levriero / un elegante cane veloce
        guinzaglio per un levriero persiano / chi alleva il levriero persiano

        una pianta di montagna dai fiori rosa
        pianta|fiore & rosa
        un fiore rosa che cresce in montagna
        pianta di montagna dalle bacche rosa / farfalla dei fiori rosa

        chi recapita lettere e pacchi
        recapita|consegna & lettere|pacchi
        chi consegna i pacchi / chi recapita pacchi
        chi ruba lettere e pacchi / chi recapita lettere anonime

        un frutto di tanti frutti uniti
        frutto & uniti
        frutti uniti / un frutto fatto di frutti uniti
        frutti uniti dallo sciroppo

        che si apre da solo
        apre & da solo
        detto di un frutto che si apre da solo
        che si apre da solo un conto in banca
    """,
    "de": """
        ein kleiner Bach
        Bächlein; Bach & klein*
        BACHLEIN / Bach, ganz klein
        Bach / ein kleines Dach
    """,
}
PARTS_OF_SPEECH = dict.fromkeys(["a", "um", "uma", "la", "un", "una", "chi"], "noun") | {
    "to": "verb",
    "com": "adjective",
}
VERDICTS = [
    pytest.param(Entry(prompt="x", truth=truth, key=key, pos=pos), lang, answer, right, id=answer)
    for lang, text in CARDS.items()
    for card in text.strip().split("\n\n")
    for truth, key, *lists in [[line.strip() for line in card.splitlines()]]
    for pos in [PARTS_OF_SPEECH.get(truth.split()[0], "")]
    for answers, right in zip(lists, (True, False), strict=True)
    for answer in answers.split(" / ")
]

SAME = {
    "en": """
        10 GRAY horses! | ten grey horses
        it doesn't rain on every one | it does not rain on everyone
        hes a neighbor | he's a neighbour
        like a craked pot | like a cracked pot
        teh colour of a theater | the color of a theatre
        a cafe | a café
    """,
    "pt": """
        pra 2 gatos | para dois gatos
        num copo d'água | em um copo de agua
        como um cachoro | como um cachorro
        um no do avo | um nó do avô
    """,
    "it": """
        una anima di oro | un'anima d'oro
        fra 3 giorni | tra tre giorni
        come un ombrelo | come un ombrello
    """,
}
DIFFERENT = {
    "en": """
        like a house | like a horse
        a dear | a deer
        like cracked pots | like a cracked pot
        he walks | he walked
        it can rain | it can't rain
        11 horses | ten horses
        1.5 miles | 15 miles
        a pot, cracked | a cracked pot
        ... | !!!
    """,
    "pt": """
        como um pato | como um gato
        uma menina | um menino
        cachorros | cachorro
    """,
    "it": """
        la porta | il porto
        come un cane | come un pane
    """,
}


def pairs(table):
    return [(*line.strip().split(" | "), lang) for lang in table for line in table[lang].strip().splitlines()]


@pytest.mark.parametrize(("entry", "lang", "answer", "right"), VERDICTS)
def test_a_key_tells_a_right_answer_from_a_near_miss(entry, lang, answer, right):
    assert is_right(answer, entry, lang) == right


@pytest.mark.parametrize("key", ["", "brook & & small", "brook ! wide; creek"])
def test_a_card_with_no_key_or_a_malformed_one_still_knows_its_own_words(key):
    entry = Entry(prompt="runnel", truth="a small stream", key=key)
    assert is_right("small streams", entry, "en") and is_right("a small straem", entry, "en")
    assert not is_right("brook", entry, "en")


def test_another_judge_can_stand_beside_the_key():
    entry = Entry(prompt="runnel", truth="a small stream", key="brook")
    verdicts = [
        is_right(text, entry, "en", lambda answer, *_: answer == "rill") for text in ("rill", "brook", "hat")
    ]
    assert verdicts == [True, True, False]


@given(st.text(max_size=40), st.text("ab*|&;! é'-", max_size=20), st.sampled_from(["en", "pt", "it", "xx"]))
def test_whatever_the_key_the_truth_itself_is_right_and_an_empty_answer_is_not(text, key, lang):
    entry = Entry(prompt="x", truth=f"zebra {text}", key=key, pos="noun")
    assert is_right(entry.truth, entry, lang) and not is_right("", entry, lang)


@pytest.mark.parametrize(("answer", "truth", "lang"), pairs(SAME))
def test_a_respelled_truth_is_the_same_text(answer, truth, lang):
    assert same_text(answer, truth, lang)


@pytest.mark.parametrize(("answer", "truth", "lang"), pairs(DIFFERENT))
def test_another_word_makes_another_text(answer, truth, lang):
    assert not same_text(answer, truth, lang) and not same_text(truth, answer, lang)
