plagio-name = Plagio
plagio-blurb = Finish a famous author's sentence, then spot the real ending.
plagio-subject =
    { $credit }{ $translated ->
        [1] { " " }(in our translation)
       *[0] { "" }
    }
    <b>{ $prompt }…</b>
plagio-card = 🎩 <b>You host round { $number }.</b> Pick a sentence:
plagio-card-entry =
    { $prompt }… <b>{ $truth }</b>
    <i>{ $credit }</i>
plagio-ask = How does it end? { $place ->
        [room] Send me your ending in private.
       *[private] Reply with just your ending.
    }
plagio-vote = 🗳️ <b>Which ending is real?</b>
plagio-truth = ✅ The real ending: <b>{ $truth }</b>
plagio-pair = { $prompt }… <b>{ $text }</b>
plagio-rules =
    ✒️ <b>Plagio</b>
    The host picks the start of a sentence by a famous author. Everyone else sends me an ending in private. I shuffle in the real one, and you vote.

    • 1 point for finding the real ending
    • 1 point for each vote your ending draws

    The game ends when everyone has hosted. The highest total wins.
