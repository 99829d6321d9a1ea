academia-name = Academia
academia-blurb = Inventa il significato di una parola rara, poi scova quello vero.
academia-subject = <b>{ $prompt }</b> { $pos ->
        [noun] (sostantivo)
        [verb] (verbo)
        [adjective] (aggettivo)
       *[other] { "" }
    }
academia-card = 🎩 <b>Conduci tu il round { $number }.</b> Scegli una parola:
academia-card-entry = <b>{ $prompt }</b>{ $shown ->
        [1] : { $truth }
       *[0] { "" }
    }
academia-ask = Che cosa vorrà dire? { $place ->
        [room] Mandami in privato un significato credibile.
       *[private] Rispondi con un significato credibile.
    }
academia-vote = 🗳️ <b>Qual è il significato vero?</b>
academia-truth = ✅ Il significato vero: <b>{ $truth }</b>
academia-pair = <b>{ $prompt }</b>: { $text }
academia-rules =
    📖 <b>Academia</b>
    Chi conduce sceglie una parola rara. Gli altri mi mandano in privato un significato inventato. Io li mescolo con quello vero, e voi votate.

    • 2 punti se trovi il significato vero
    • 1 punto per ogni voto al tuo bluff
    • 3 punti se scrivi il significato vero
    • 3 punti a chi conduce se nessuno lo trova

    I punti fanno avanzare la tua pedina. Vince chi arriva prima in fondo al tabellone.
    In tre o quattro bluffa anche chi conduce; i suoi 3 punti sostituiscono quelli del bluff. Posso aggiungere dei bluff della casa.
    In due, chi conduce sceglie la parola e l'altra persona indovina tra cinque significati: 2 punti se ci riesce, altrimenti 1 a chi conduce.
