error-no-window = esta versão não tem janela; `duelyard fight A B` joga um duelo no terminal

## Errors and warnings

cli-error = erro: { $error }
cli-warning = aviso: { $warning }
cli-cannot-write = não foi possível escrever a saída: { $cause }
cli-empty-pool = o arquivo não cita nenhum lutador deste jogo
cli-output-is-catalogue = este é o catálogo em uso, ou a pasta dele; escolha outro nome
cli-show-side-b = `show` só tem o lado a, então as chaves do lado b não fazem nada
cli-not-a-number = { $column } não é um número, então só valem = e !=
cli-one-class = estes participantes são todos da mesma classe, então nenhuma classe tem com quem lutar

## Bad usage

usage =
    erro: { $cause }

    Uso: { $usage }

    Para saber mais, use '--help'.
usage-window-options = --screenshot, --at, --size e --sprites são do comando `watch`
usage-beside-replay = um replay tem suas próprias constantes e semente: tire --set, --tuning, --preset e --seed
usage-roster-or-pair = --only, --pool e --first escolhem um elenco: tire A e B
usage-own-rules = `{ $command }` segue as regras { $rules }: tire --rules
usage-run-beyond-runs = --run conta a partir de 0, então deve ser menor que --runs
usage-save-many = --save grava uma só luta: acrescente --run I, ou tire --runs
usage-plot-one = --plot desenha a duração de muitas lutas: acrescente --runs N
usage-margin = esperava uma fração de 0.00001 a 0.5, como 0.01 ou 1%
usage-size = esperava uma largura e uma altura de 1 a 8192, como 1280x800

## Notes

cli-nothing-matches = nada corresponde
cli-time-left = faltam cerca de { $time } (Ctrl+C cancela)
cli-valid-tuning = Ajustes válidos para { $rules }. Valores diferentes do padrão: { $count }
cli-box-added = Guardado em { $path }. Escreva @{ $name } no lugar de qualquer lutador.
cli-box-removed = { $name } saiu da caixa; era { $fighter }
cli-box-empty = A caixa está vazia. Guarde uma criatura com `duelyard box add LUTADOR`.
cli-box-unknown-game = { $name }: jogo desconhecido "{ $game }"

## A fight and a replay

cli-fight-heading = { $a } contra { $b }: { $rules }, { $dice }
cli-fighter = { $name } ({ $hp } HP)
cli-seed = semente { $seed }
cli-seed-and-run = semente { $seed }, luta { $run }
cli-hp-left = { $hp } de { $most } HP
cli-wins = { $name } vence aos { $time }, com { $hp }.
cli-wins-on-timeout = { $name } vence por tempo esgotado aos { $time }, com { $hp } contra { $other }.
cli-draw = Empate aos { $time }, com { $hp } e { $other }.
cli-draw-on-timeout = Empate por tempo esgotado aos { $time }, com { $hp } e { $other }.
cli-replay-verified = Verificado: todos os { $count } eventos conferem com o registro salvo.
cli-replay-differs = o replay não confere. Salvo: { $saved }. Jogado agora: { $played }
cli-replay-event = aos { $time }, { $line }
cli-replay-end = o fim da luta
