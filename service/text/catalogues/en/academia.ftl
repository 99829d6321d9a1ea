academia-name = Academia
academia-blurb = Invent a meaning for an obscure word, then spot the real one.
academia-subject = <b>{ $prompt }</b> { $pos ->
        [noun] (noun)
        [verb] (verb)
        [adjective] (adjective)
       *[other] { "" }
    }
academia-card = 🎩 <b>You host round { $number }.</b> Pick a word:
academia-card-entry = <b>{ $prompt }</b>{ $shown ->
        [1] : { $truth }
       *[0] { "" }
    }
academia-ask = What could it mean? { $place ->
        [room] Send me a convincing meaning in private.
       *[private] Reply with a convincing meaning.
    }
academia-vote = 🗳️ <b>Which meaning is real?</b>
academia-truth = ✅ The real meaning: <b>{ $truth }</b>
academia-pair = <b>{ $prompt }</b>: { $text }
academia-rules =
    📖 <b>Academia</b>
    The host picks an obscure word. Everyone else sends me a made-up meaning in private. I shuffle in the real one, and you vote.

    • 2 points for finding the real meaning
    • 1 point for each vote your bluff draws
    • 3 points for writing the real meaning
    • 3 points to the host if nobody finds it

    Points move your pawn. First to the end of the board wins.
    With three or four, the host bluffs too; their 3 points replace any that the bluff drew. I may add decoys of my own.
    With two players, one picks a word and the other guesses among five meanings: 2 points if right, 1 to the host if not.
