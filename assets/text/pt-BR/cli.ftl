error-no-window = esta versão não tem janela; `duelyard fight A B` simula um duelo no terminal

## Errors and warnings

cli-error = erro: { $error }
cli-warning = aviso: { $warning }
cli-cannot-write = não foi possível escrever a saída: { $cause }
cli-empty-pool = o arquivo não cita nenhum lutador deste jogo
cli-show-side-b = `show` só tem o lado a: dê a chave como em a.level=50, ou como em NOME:level=50
cli-not-a-number = { $column } não é um número, então só valem = e !=
cli-one-class = estes participantes são todos da mesma classe, então nenhuma classe tem com quem lutar
cli-no-such-list = nas regras { $rules } não há lista de { $table }

## Bad usage

usage =
    erro: { $cause }

    Uso: { $usage }

    Para saber mais, use '--help'.
usage-window-options = --screenshot, --at, --size e --sprites são do comando `watch`
usage-beside-replay = um replay tem suas próprias constantes e semente: tire --set, --tuning, --preset e --seed
usage-roster-or-pair = --only, --where, --cup, --pool e --first escolhem um elenco: tire A e B
usage-apply = `apply` recebe um ajuste e o seu arquivo: apply AJUSTE --catalogue ARQUIVO --out ARQUIVO
usage-new = `new` grava um exemplo como ele é, então não recebe catálogo, regras nem definições; `export` grava um jogo com eles
cli-new-written = Seu jogo está em { $path }, e os testes dele em { $tests }. Edite-o, e experimente:
error-unknown-sample = exemplo desconhecido "{ $name }"
usage-own-rules = `{ $command }` segue as regras { $rules }: use --rules { $rules }
usage-run-beyond-runs = --run conta a partir de 0, então deve ser menor que --runs
usage-save-many = --save grava uma só luta: acrescente --run I, ou tire --runs
usage-plot-one = --plot desenha a duração de muitas lutas: acrescente --runs N
usage-margin = esperava uma fração de 0.00001 a 0.5, como 0.01 ou 1%
usage-size = esperava uma largura e uma altura de 1 a 8192, como 1280x800

## Notes

cli-nothing-matches = nenhum resultado
cli-time-left = faltam cerca de { $time } (Ctrl+C cancela)
cli-best-so-far = O melhor até agora, que Ctrl+C mantém: { $best }
report-outside = Fora da faixa
report-patched = Alterados, do que mais muda ao que menos
cli-valid-tuning = Ajustes válidos para { $rules }. Valores diferentes do padrão: { $count }
cli-valid-map =
    Um mapa válido de { $width } por { $height } casas. Inícios: { $a } para o lado A e { $b } para o lado B. { $is_mirrored ->
        [true] É espelhado, e por isso justo.
       *[false] Não é espelhado, então o laboratório joga cada confronto dos dois lados.
    }
cli-box-added = Guardado em { $path }. Escreva box:{ $name } no lugar de qualquer lutador.
cli-box-removed = { $name } saiu da caixa; era { $fighter }
cli-box-empty = A caixa está vazia. Guarde uma criatura com `duelyard box add LUTADOR`.
cli-box-of-other-game = A caixa não tem criaturas deste jogo. Tente --rules { $rules }.
cli-box-unknown-game = { $name }: jogo desconhecido "{ $game }"

## A fight and a replay

cli-fight-heading = { $a } contra { $b }: { $rules }, { $dice }
cli-fighter = { $name } ({ $hp } PS)
cli-seed = semente { $seed }
cli-seed-and-run = semente { $seed }, luta { $run }
cli-hp-left = { $hp } de { $most } PS
cli-wins = { $name } vence aos { $time }, com { $hp }.
cli-wins-on-timeout = { $name } vence por tempo esgotado aos { $time }, com { $hp } contra { $other }.
cli-draw = Empate aos { $time }, com { $hp } e { $other }.
cli-draw-on-timeout = Empate por tempo esgotado aos { $time }, com { $hp } e { $other }.
cli-replay-verified = Verificado: todos os { $count } eventos conferem com o registro salvo.
cli-replay-differs = o replay não confere. Salvo: { $saved }. Jogado agora: { $played }
cli-replay-rule-changed = uma regra mudou desde que este replay foi salvo, e por isso a luta agora é outra. { $changes } Salvo: { $saved }. Jogado agora: { $played }
cli-replay-event = aos { $time }, { $line }
cli-replay-end = o fim da luta

## The lab's reports

report-pairings =
    { $pairings ->
        [1] 1 confronto
       *[other] { $pairings } confrontos
    }
report-runs =
    { $runs ->
        [1] 1 luta
       *[other] { $runs } lutas
    }
report-exact = exato
report-with-interval = { $figure } (intervalo de 95%: { $interval })
report-without-dice = { $figure } (exato: não há sorteio)
report-points = { $points } pontos
report-more = e mais { $count }
report-pair = { $a } e { $b }
report-odds = { $a } contra { $b }: { $rules }, { report-runs }, semente { $seed }
report-draws =
    { $count ->
        [true] { $verdict }; empates, que valem meia vitória: { $draws }
       *[false] { $verdict }; lutas sem vencedor: { $draws }
    }
report-matrix =
    { $score ->
        [rating] A nota de cada linha contra cada coluna: { $duels } duelos, semente { $seed }
       *[rate] As vitórias de cada linha contra cada coluna, em %: { $duels } duelos, semente { $seed }
    }
report-counters = { $name } contra outros { $count }. A { lab-score } mostrada é a de { $name }.
report-loses-to = { $name } perde para
report-beats = { $name } vence
report-too-close = Parelhos demais para decidir
report-compare-pairing = { $a } contra { $b }: { report-runs } com os mesmos sorteios, semente { $seed }
report-compare-roster = { $count } participantes, { report-runs } por confronto com os mesmos sorteios, semente { $seed }
report-shift = { report-scores } antes e { $after } depois: { $points }.
report-real = real
report-winners = Ganham
report-losers = Perdem
report-groups = Classes, contra os demais
report-outliers = { $count } participantes, cada um com sua { lab-score } e a que seu total de atributos prevê
report-outliers-among-peers = { report-outliers }, entre os de mesmo valor em { $column }
report-outlier = fora da curva
report-too-strong = Mais fortes que o previsto
report-too-weak = Mais fracos que o previsto
report-measure-roster = Cada classe nas lutas contra os demais: { report-runs } por confronto, semente { $seed }
report-sweep-pairing = A { lab-score } de { $a } contra { $b }, com o intervalo de 95%: semente { $seed }
report-sweep-roster = A { lab-score } de cada classe contra as demais, com o intervalo de 95%: semente { $seed }
report-sweep-grid = { $across } na horizontal e { $down } na vertical: { report-runs } por confronto, semente { $seed }
report-search = A melhor de { $trials } tentativas na semente { $seed }
report-check = Conferida na semente { $seed }, que a busca nunca viu, com { report-runs } por confronto
report-met = atingida
report-missed = não atingida
report-not-all-met = A busca não achou valores destas chaves que atinjam todas as metas com margem de { $points } pontos.
report-audit = Um catálogo com { $moves } golpes. { $entrants } participantes auditados em { report-pairings }, com { report-runs } por confronto, semente { $seed }.
report-trials = O que ficou em dúvida foi testado de novo, em confrontos de pequenos exércitos: { $count }.
report-unknown-moves = Golpes que nenhum participante conhece (como TMs, ou os não equipados)
report-stalemates = Confrontos em que nenhum fere o outro
report-timeouts = Confrontos que quase sempre esgotam o tempo, incluindo esses
