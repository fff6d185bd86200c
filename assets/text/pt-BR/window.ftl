### The window's text in Brazilian Portuguese, model-translated from the English. No native speaker has
### reviewed it.

## Units

speed = { $speed }×
unit-ms = { " " }ms
unit-tile = { " " }casa
unit-tiles = { " " }casas
unit-times = ×
unit-points = { " " }pts
unit-per-second = /s
ready = pronto
with-key = { $action } ({ $key })

## Menu and files

menu-file = Arquivo
menu-keys = Teclas
menu-quit = Sair
menu-welcome = Por onde começar
welcome = Uma arena e um laboratório de equilíbrio para combates de criaturas. Crie um jogo em tabelas, veja seus exércitos lutarem, arraste um número e veja na hora quem ganha.
welcome-watch = Assistir a um duelo
welcome-watch-help = Duas criaturas embutidas lutam. Arraste uma constante à direita e veja as chances mudarem.
welcome-open = Abrir meu próprio arquivo
welcome-open-help = Suas criaturas, de uma planilha, de uma tabela CSV ou do JSON de um jogo. Ele é recarregado sempre que você o salva.
welcome-again = O menu Arquivo traz esta tela de volta.
sample-opened = Esta é a sua cópia do jogo, em { $folder }. Mude um número em uma ficha ou em Criar, e as chances acompanham.
menu-item-dialog = { $title }…
open-box = Abrir uma caixa
import-box = Importar para a minha caixa
save-tuning = Salvar o ajuste
save-replay = Salvar um replay
save-view = Salvar a tela como PNG
save-film = Salvar a luta como GIF
save-film-help = A luta inteira na arena, em menos de 10 MB. Uma luta de mais de 23 segundos é acelerada.
film-progress =
    { $is_saving ->
        [true] Compactando o filme…
       *[false] Filmando a luta…
    }
file-path = O caminho do arquivo
file-folder = Um caminho relativo parte de { $folder }
file-exists = Já existe algo com esse nome.
file-open = Abrir
file-save = Salvar
file-replace = Substituir
file-cancel = Cancelar
source-embedded = Embutido: { $count } lutadores, não os números atuais do jogo
source-embedded-of = Embutido, de { $date }: { $count } lutadores
source-file =
    { $file }, { $count ->
        [one] um lutador
       *[other] { $count } lutadores
    }
source-replay = Replay de { $file }
tuning-loaded = { $file } foi carregado. Ele é recarregado quando você o salva, e Desfazer traz de volta o que havia.
file-saved = Salvo em { $file }
replay-differs = { $file } não é mais reproduzido como foi salvo. Esta é a luta pelas regras de hoje.
replay-rule-changed = Uma regra mudou desde que { $file } foi salvo, e esta é a luta com as regras de hoje. { $changes }
dismiss = Fechar

## Fighters

swap = Trocar
swap-sides = Trocar os lados
pick-side = Escolher o lado { $side }
picker-hint = Um nome, uma classe ou { $fighter }
picker-nobody = Nenhum resultado.
picker-string = Aperte Enter para usar o que você digitou.
clear-keys = Voltar ao lutador padrão
fighter-menu = Mais opções deste lutador
team-add = Adicionar um membro
squad-size = Quantos deste o exército tem. Arraste ou digite outro número.
team-summoned = Invocado nesta luta
team-earlier = Mover para antes
team-later = Mover para depois
team-remove = Tirar da equipe
team-member-help = { $name }. Clique para fixar a ficha, e de novo para seguir a luta.
growth-from-replay = Este lutador veio de um replay. Escolha um do catálogo para editar.
stat-hp = PS
stat-atk = Atq
stat-def = Def
stat-sp-atk = AtE
stat-sp-def = DfE
stat-speed = Vel
box-add = Adicionar à minha caixa
box-added = Adicionado à sua caixa como { $name }.
box-removed = { $fighter } saiu da caixa
type-normal = Normal
type-fire = Fogo
type-water = Água
type-electric = Elétrico
type-grass = Planta
type-ice = Gelo
type-fighting = Lutador
type-poison = Veneno
type-ground = Terra
type-flying = Voador
type-psychic = Psíquico
type-bug = Inseto
type-rock = Pedra
type-ghost = Fantasma
type-dragon = Dragão
type-dark = Sombrio
type-steel = Aço
type-fairy = Fada
type-neutral = Neutro

## Constants

constants = Constantes
constants-hint = Busque, ou CHAVE=VALOR
constants-enter = Aperte Enter para aplicar.
key-help = Uma chave é uma constante, uma chave dos lutadores de um lado, que começa com a. ou b., ou um número do catálogo, como { $figure }.
tuning = Ajuste
undo = Desfazer
redo = Refazer
reset-figure = Voltar ao número do catálogo
changed-figures = { $count } números alterados
constants-none = Nenhuma constante encontrada.
only-changed = Alteradas ({ $count })
with-help = Mostrar ajuda
use-preset = Usar a predefinição: { $preset }
reset-all = Restaurar tudo
reset-to = Restaurar para { $value }
constant-game = O valor do jogo é { $value }.
constant-ours = O padrão, { $value }, é nosso: o jogo não o define.
constant-range = De { $low } a { $high }.
constant-live = Uma mudança vale a partir do próximo tique.
constant-restart = Uma mudança reinicia a luta com a mesma semente.
constant-not-yet = Ainda { $value } neste ponto da luta.
group-chasing = Perseguição e kiting
group-damage = Dano
group-walking = Movimento
group-fighters = Lutadores
group-arena = Arena e tempo
group-formulas = Fórmulas
group-knobs = Seus parâmetros
formula-enter = Enter aplica, e Esc descarta.
formula-close =
    { $has_plot ->
        [true] Ocultar o gráfico
       *[false] Fechar
    }
formula-reset = Voltar à regra do jogo
formula-across = de { $least } a { $most }, como no elenco
formula-plot-key = Tracejada: a regra do jogo. Na mediana do elenco: { $others }.
formula-make-knobs =
    Criar { $count ->
        [one] o parâmetro
       *[other] os parâmetros
    } { $names }
knob-help = Uma constante sua, que as fórmulas usam pelo nome.
knob-remove = Remover este parâmetro

## Playing

play-or-pause = Reproduzir ou pausar
restart = Reiniciar
tick-on = Avançar um tique
tick-back = Voltar um tique
one-tick = Voltar ou avançar um tique
start-or-end = Ir ao início ou ao fim
larger-or-smaller = Painéis maiores ou menores
faster-or-slower = Mais rápido ou mais lento
seed = Semente
run = Luta
run-help = Qual luta do lote do laboratório é esta. Arraste ou digite outra.
seed-help = Os mesmos lutadores, constantes e semente dão sempre a mesma luta.
bad-seed = "{ $text }" não é um número inteiro a partir de 0.
new-seed = Sortear
new-seed-short = Nova
new-seed-help = A mesma luta, com outra sorte
overlay = Alcance
camera-release = Restaurar a câmera
camera-release-help = Desfaz o zoom e o arrasto, e deixa a câmera enquadrar a luta de novo
open-map = Abrir um mapa
save-map = Salvar o mapa
map-none-to-save = não há mapa para salvar
map-none = Campo aberto
map-pillars = Pilares
map-corridor = Corredor
map-moat = Fosso
map-ruins = Ruínas
map-painted = Pintado
map-paint = Pintar
map-paint-help = Pinte o mapa com o botão esquerdo, e apague com o direito. As chances acompanham cada traço.
map-mirror = Espelhar
map-mirror-help = Pinta as duas metades igualmente, o que mantém o mapa justo.
map-size = Tamanho
map-done = Pronto
terrain-floor = Chão
terrain-wall = Parede
terrain-wall-help = Barra passos e disparos.
terrain-water = Água
terrain-water-help = Barra passos, mas não disparos.
terrain-mud = Lama
terrain-mud-help = Um passo para ela leva mud_mult vezes o tempo.
terrain-start_a = Início A
terrain-start_b = Início B
overlay-help = Alcance, distância preferida e rastro
time-of = { $now } / { $length }
key-space = Espaço
key-left = Seta esquerda
key-right = Seta direita
key-arrows = Esquerda / Direita
key-ends = Home / End
float-immune = Imune
float-crit = Crítico { $damage }!
result-win = { $name } vence
result-draw = Empate
result-failed = Um erro interrompeu a luta
heat-map-off = Sem mapa de calor
heat-map-stands = Onde ficam
heat-map-falls = Onde caem
heat-map-stands-help = Em muitas lutas: o lado A na metade de cima de cada casa, e o lado B na de baixo.
heat-map-falls-help = Em muitas lutas: o lado A na metade de cima de cada casa, e o lado B na de baixo.
result-rated = após { $time }, com nota { $rating } a { $other }
result-opening = com o primeiro golpe, antes de qualquer resposta
result-knockout = após { $time }, com { $left } dos PS
result-timeout = O tempo acaba em { $time }: ele tem mais PS, { $left }
result-level = O tempo acaba em { $time }, com a mesma fração de PS
result-unfinished = O tempo acaba em { $time }, e nada se ganha
result-stalemate = Nenhum conseguiu ferir o outro em { $time }
stalemate-ahead = Nenhum vai ferir o outro, então o tempo vai se esgotar. Aperte End para pular.

## The log

log-minor = Registro completo
log-minor-help = Listar todos os eventos, e não só os que mais importam
why-set = A mudança vale a partir deste tique, e o replay a guarda.

## The lab

tab-arena = Arena
tab-matrix = Matriz
tab-rank = Ranking
tab-counters = Counters
tab-compare = Comparar
tab-sweep = Varredura
tab-balance = Equilibrar
tab-audit = Auditoria
tab-measure = Medir
tab-outliers = Fora da curva
tab-patch = Patch
tab-tests = Testes
tab-elsewhere = { $tab } segue outras regras: { $rules }. As suas alterações aqui ficam como estão, para quando você voltar.
tab-go-there = Ir para { $rules }
counted = { $words }: { $count }
margin = ±{ $margin }
scope-roster = O elenco
search-hint = Buscar…
click-to-watch = Clique para assistir.
watch-it = Assistir
export = Exportar
export-html-help = Uma só página para compartilhar, com o gráfico, uma tabela ordenável e o comando que a gerou.
family-archetype = arquétipo
family-type = tipo
only-hint = Todos
only-help = Quem participa, separados por vírgulas: lutadores, ids, classes e quem cumpre uma condição como { $condition }. Vazio, participa o catálogo todo.
where-hint = Sem condição
where-help = Condições que restringem o elenco, como { $condition }, separadas por vírgulas. Só participa quem cumpre todas.
lab-seed-help = A semente dos lotes do laboratório: um número inteiro.
effort-usual =
    { $runs ->
        [0] Lutas: o padrão
       *[other] Padrão: { $runs } lutas
    }
effort-runs =
    { $runs ->
        [one] 1 luta
       *[other] { $runs } lutas
    }
effort-error = Margem de ±{ $margin }
effort-help = Quantas lutas cada confronto recebe, ou quão estreito o intervalo de 95% deve ficar. Mais lutas demoram mais, e dão números mais seguros.
work-run = Rodar
work-running = Calculando
work-outdated-running = Desatualizado
work-left = { $share }, faltam { $seconds } s
work-current = Atualizado
work-outdated = Desatualizado
work-cancelled = Interrompido antes do fim
work-not-started = Ainda não rodou
work-failed = Não foi possível rodar
column-rank = Pos.
column-tier = Tier
column-name = Nome
column-class = Classe
column-members = Membros
column-mean-score =
    { $score ->
        [rating] Nota média
       *[rate] Vitórias, em média
    }
column-against-rest =
    { $score ->
        [rating] Nota contra os demais
       *[rate] Vitórias contra os demais
    }
column-nash = Uso no jogo ideal
column-opponent = Oponente
column-score =
    { $score ->
        [rating] Nota
       *[rate] Vitórias
    }
column-length = Duração
column-before = Antes
column-after = Depois
column-points = Pontos
column-key = Chave
column-target = Meta
column-pairing = Confronto
column-timeouts = Tempo esgotado
column-total = Total
column-surplus = Excedente
column-changes = Mudanças
column-rule = Regra
column-measure = Medida
column-value = Valor
column-bounds = Limites
odds =
    { $score ->
        [rating] Nota
       *[rate] Chances
    }
odds-outdated = desatualizado
odds-automatic = Com o computador jogando o seu lado
odds-automatic-help = As chances vêm de muitas lutas em que o computador joga os dois lados. Elas não contam o que você joga à mão, então você pode se sair melhor ou pior.
odds-interval =
    { $score ->
        [rating] 95%: nota de { $low } a { $high } para o lado { $name }
       *[rate] 95%: de { $low } a { $high } para o lado { $name }
    }
odds-exact = Exato: não há sorteio.
odds-timeouts = ⚠ O tempo decide { $share } destas lutas
odds-lengths = 0 a { $end } s · média { $mean } s · esgotadas { $timeouts }
odds-bar = De { $from } a { $to } s: A vence { $a }, B vence { $b }, { $draws } empates. Clique para assistir a uma.
sort-strength = Mais fortes primeiro
sort-catalogue = Ordem do catálogo
sort-name = Por nome
sort-family = Por { $family }
matrix-rows = Filtrar linhas
matrix-columns = Filtrar colunas
matrix-duels = { effort-runs } por confronto
matrix-fit = Ajustar
matrix-zoom-help = A roda também amplia, e arrastar move o mapa.
matrix-key-loses = A linha perde
matrix-key-wins = A linha vence
matrix-cell = { $verdict } ({ $low } a { $high }) em { report-runs }.
rank-everyone = Todos
rank-by-nash = Ordenar por uso
rank-help = Um = marca empate: as lutas não os distinguem. Clique em uma linha para levá-la à arena.
nash-help = Com que frequência quem conhece todos os confrontos levaria cada um, contra outro que também conhece. Entre parênteses, onde ele fica em 95% das outras sementes; mais lutas estreitam essa faixa. Lutadores fracos ou repetidos não inflam esse número. Na teoria dos jogos, é o peso de Nash.
counters-help = Os números são os do lutador escolhido. Clique em uma linha para assistir.
counters-loses = Perde para { $count } e empata com { $even }
counters-wins = Vence { $count }
counters-even = { $name } (parelho)
compare-pin = Fixar como "antes"
compare-pin-help = Comparar as próximas mudanças com tudo como está agora, inclusive com outro catálogo.
compare-unpin = Soltar
compare-before = Antes: { $settings }
compare-after = Depois: { $settings }
compare-as-opened = o jogo como foi salvo por último
compare-other-catalogue = outro catálogo: { $settings }
compare-nothing = Nada mudou ainda. Arraste uma constante à direita, digite algo como { $figure }=60 na busca, ou fixe isto e abra outro catálogo.
compare-exactly = { $points } pontos, exatamente: não há sorteio.
compare-difference = { $points } pontos (intervalo de 95% de { $low } a { $high }), em { report-runs } com os mesmos sorteios.
compare-winners = Ganham: { $count }
compare-losers = Perdem: { $count }
compare-classes = Classes
sweep-choose = Constante ⏷
sweep-from = de
sweep-to = a
sweep-steps = { " " }passos
sweep-help = Na horizontal: { $key }, agora na linha dourada. As faixas são intervalos de 95%. Clique em um valor para aplicar e assistir.
sweep-and = e uma segunda chave
sweep-grid-help = Na horizontal: { $across }. Na vertical: { $up }. Clique em uma célula para aplicar os dois valores e assistir.
measures-menu = Medir ⏷
measures-help = Separadas por vírgulas, cada uma de todos, como em { $measure }, ou de alguém, como em { $class }.hp_left_share ou a.hp_left_share.
balance-vary = Variar ⏷
balance-vary-help = Chaves separadas por vírgulas, cada uma com faixa opcional, como em { $figure }=50..90. Um * no lugar do nome vale por todos. Sem faixa, uma chave fica entre um terço do seu valor e o triplo dele.
balance-no-keys = Indique ao menos uma chave para variar.
balance-aim = Meta
balance-aim-menu = Meta ⏷
best-so-far = O melhor até agora
balance-aim-roster = As classes perto de 50% entre si
balance-aim-pairing = O lado A vence metade das lutas
balance-aim-help = Separadas por vírgulas: each, close, uma família de classes, { $class }=45%, length=20s, timeouts=1%, ou uma medida do menu. Para um confronto: a=60%.
balance-help = A busca procura a menor mudança nestas chaves que atinge a meta.
balance-checked = A melhor de { $trials } tentativas, conferida com { report-runs } por confronto na semente { $seed }, que a busca nunca viu.
found-apply = Aplicar no painel
found-applied = O painel tem estes valores
measure-note =
    { $pairing ->
        [true] Em { $runs } lutas.
       *[false] Cada um nas lutas contra os demais, em { $runs } lutas por confronto.
    } Aponte para uma medida para ver o que ela significa.
outliers-everyone = Contra todos
outliers-peers = Entre iguais em { $column }
outliers-help = A curva é o que { $is_by_cost ->
        [true] um custo
       *[false] um total de atributos
    } prevê. Clique em um ponto ou linha para assistir.
outliers-dot = { $name }: { $score }, quando um { $is_by_cost ->
        [true] custo
       *[false] total
    } de { $total } prevê { $expected }
patch-band = Trazer todos para a faixa de
patch-budget = Mudança máxima de um atributo
patch-keep-total = Manter cada total
patch-keep-total-help = Só mover pontos entre os atributos de uma criatura.
patch-help = A busca procura as menores mudanças nos atributos base que trazem o elenco para esta faixa. Cada criatura mantém sua classe e a ordem dos seus atributos.
open-tests = Abrir um arquivo de testes
tests-reload = Ler de novo
tests-reload-help = Ler as regras de novo do arquivo, mantendo o que está no painel.
tests-source = As regras de { $file }, testadas com o que está no painel
tests-help = Um arquivo de testes guarda as regras que o seu jogo deve cumprir. É TOML, como neste exemplo:
tests-example =
    { "[[expect]]" }
    name = "Nenhum { $class } domina"
    each = "{ $class }"
    win_rate = [0.0, 0.8]
save-catalogue-copy = Salvar uma cópia do catálogo com minhas mudanças
audit-scope = { $entrants } participantes e { $moves } golpes, auditados em { report-pairings } de { report-runs }.
audit-unknown-moves = Golpes que ninguém conhece
audit-timeouts = Confrontos que quase sempre esgotam o tempo
audit-stalemate = sem dano

## Words that several games use

why-hit = O alvo fica com { $hp } PS.
sum-base = Base
sum-base-from = (2·{ $level }/5 + 2) · { $power } · { $attack }/{ $defence } / 50 + 2
sum-type = Efeito de tipo
sum-roll = Rolagem
sum-crit = Crítico
sum-bonus = Bônus
sum-damage = Dano
sum-stab = Mesmo tipo
sum-rounded = arredondado

## Files and sharing

open-any = Abrir
open-any-help = Um catálogo (JSON, CSV, .xlsx, .ods ou uma pasta de tabelas), um ajuste, um mapa, um replay ou uma caixa. Você também pode soltá-lo na janela.
export-catalogue = Exportar o catálogo
export-catalogue-help = Um nome terminado em .xlsx, .ods ou .json cria esse arquivo. Qualquer outro cria uma pasta de tabelas CSV.
columns = Colunas
columns-title = Colunas de { $file }
columns-none = (nenhuma)
columns-other-script = (outra escrita)
columns-automatic = Automático
columns-sheet = Aba
columns-skip = Deixar de fora as linhas com erro
columns-own-types = Tipos próprios
columns-own-types-help = Aceita tipos que não estão entre os dezoito. Eles são neutros contra qualquer tipo.
columns-chance = Chance de loot
columns-out-of = Em { $certain }
columns-good = Dá para abrir assim.
columns-remembered = A escolha fica guardada para este arquivo. Mude-a em Arquivo, Colunas.
use-embedded = Usar o catálogo embutido
file-browse = Procurar…
file-browse-folder = Pasta…
catalogue-loaded = { $file } foi carregado. Ele é recarregado quando você o salva.
catalogue-kept = Os últimos dados válidos continuam
semicolons = CSV com ponto e vírgula e vírgula decimal
language-en = English
language-pt-BR = Português (Brasil), traduzido por um modelo de IA
copy-command = Copiar como comando
copy-command-help = A linha que reproduz o que está na tela.
command-copied = Copiado: { $command }
command-impossible = Nenhum comando sozinho reproduz o que esta aba mostra agora.
settings-unreadable = As preferências da janela não puderam ser lidas e foram guardadas como { $file }. { $error }
place-saved-set-up = uma configuração que a janela guardou
last-set-up-gone = Não foi possível restaurar a última configuração. { $error }
earlier-changes-back =
    { $count ->
        [1] A sua alteração anterior neste jogo voltou.
       *[other] As suas { $count } alterações anteriores neste jogo voltaram.
    } Ajuste, Restaurar tudo mostra o jogo como está nos arquivos.
earlier-work-by-undo = Esta luta deixa de fora o que você tinha montado neste jogo. Desfazer (Ctrl+Z) traz de volta.
take-over = Assumir
take-over-help = Continuar deste momento, sem as mudanças e jogadas que viriam depois.
hand-play-dropped = O que você jogou à mão não está mais nesta luta. Desfazer (Ctrl+Z) traz de volta.
what-if = Editar seus números, como hipótese
what-if-help = Uma mudança aqui vale também no laboratório, e Desfazer a reverte. A de algo que outros também têm vale para todos.
only-box = Só os lutadores da minha caixa

## Cards

nothing = Nenhum
float-miss = Errou
field-level = Nível
field-control = Quem joga
control-auto = O computador
control-manual = Eu

## Constants' help

constant-chase_mult = O passo de quem persegue, como múltiplo do passo do alvo.
constant-chase_floor_ms = Passo mais curto de quem persegue.
constant-prefer_kiter = Um kiter se aproxima quando está mais longe que isto.
constant-kite_trigger = Um kiter que não está se aproximando recua nesta distância ou menos.
constant-jockey_ms = Tempo entre dois passos em círculo de quem não tem aonde ir.
constant-roll_min = Mínimo da rolagem de dano, cujo máximo é 1.
constant-crit_chance = Chance de um golpe ser crítico.
constant-crit_mult = Multiplica um golpe crítico.
constant-step_ranged_floor_ms = Passo mais curto de um kiter.
constant-step_melee_floor_ms = Passo mais curto de um corpo a corpo ou híbrido que não está perseguindo.
constant-step_ceil_ms = Passo mais longo de qualquer criatura.
constant-melee_step_mult = Multiplica o passo de um corpo a corpo ou híbrido.
constant-diagonal_mult = Custo de um passo diagonal, em passos.
constant-speed_floor = Velocidade abaixo disto não anda mais devagar.
constant-speed_ceil = Velocidade acima disto não anda mais rápido.
constant-curve_scale = A escala da curva do passo: ritmo = escala × ln(Velocidade / 2 + deslocamento) - desconto.
constant-curve_shift = O deslocamento da curva do passo, somado à metade da Velocidade.
constant-curve_offset = O desconto da curva do passo, tirado do ritmo.
constant-curve_ground = Comprimento de uma casa na curva: um passo dura isto sobre o ritmo, em segundos.
constant-hp_mult = PS máximos por ponto do atributo PS.
constant-arena_radius = Casas do centro da arena até o muro.
constant-start_gap = Distância entre os lutadores no início.
constant-tick_ms = Duração de um tique. Toda espera dura um número inteiro de tiques.
constant-max_ms = Quando este tempo acaba, vence a maior fração de PS.
constant-level = Nível de um lutador que não indica o seu.
constant-turn_ms = Duração de um turno.
constant-stab = Multiplica um golpe de um dos tipos de quem o usa.
constant-control = Quem joga pelo lado A, se ele não indicar: o computador ou uma pessoa.

## The inspector

inspector = Inspetor
inspector-help = Os componentes de um lutador, conforme mudam. Clique em um lutador na arena para ver os dele
inspector-items =
    { $count ->
        [1] 1 item
       *[other] { $count } itens
    }
inspector-never = nunca

## Errors

window-nobody-to-fight = o catálogo não tem ninguém para lutar
window-no-display = não há tela para abrir uma janela
    .command-line = não há tela para abrir uma janela; `duelyard fight A B` simula um duelo sem ela
window-cannot-open = não foi possível abrir uma janela ({ $cause })
    .command-line = não foi possível abrir uma janela ({ $cause }); `duelyard fight A B` simula um duelo sem ela
window-display-silent = a tela não responde, ou falta uma biblioteca do X11 ou do Wayland
window-no-driver = nenhum driver de Vulkan, DirectX 12, Metal ou OpenGL foi encontrado; instale ou atualize o driver da placa de vídeo
window-closed-early = a janela fechou antes de a captura de tela ser feita
window-closed-on-error = a janela fechou por causa de um erro
screenshot-bad-name = uma captura de tela é um PNG ou um GIF, então o nome deve terminar em .png ou .gif
screenshot-failed = não foi possível fazer a captura de tela: { $cause }
sprites-unreadable-folder = não pode ser lido como pasta: { $cause }
sprite-replaced = Uma figura embutida substitui uma imagem. { $error }
sprites-none = não contém nenhum arquivo PNG
sprites-unreadable = não é um PNG legível: { $cause }
work-no-thread = não foi possível iniciar o trabalho: { $cause }

## Os arquivos de um jogo

game-new = Novo jogo
game-new-from = Começar de
game-new-help = Um nome terminado em .xlsx ou .ods cria uma planilha. Sem extensão, cria uma pasta de tabelas CSV.
game-new-name = Meu jogo
game-create = Criar
game-made = Seu jogo está em { $path }. Edite as tabelas aqui, e a luta abaixo acompanha.
game-recent = Abrir recente
game-recent-unsaved = { $file } (mudanças não salvas)
game-save = Salvar
game-save-as = Salvar como
game-revert = Descartar as mudanças não salvas
game-saved = { $file } foi salvo. A versão anterior está em { $backup }
game-unchanged = { $file } já tem todas as suas mudanças.
game-saved-as = Agora você trabalha em { $file }, salvo em { $path }
game-edits-kept = Nada foi gravado, e suas mudanças continuam aqui na janela.
game-has-fault = As tabelas têm um erro, que precisa ser corrigido antes de salvar. Suas edições ficam guardadas até lá, mesmo que você saia.
game-save-first = As tabelas têm edições que ainda não estão em nenhum arquivo, então salve o jogo primeiro.
game-changed-on-disk = Outro programa mudou { $file }. Ele não é lido enquanto houver edições não salvas aqui; Salvar pergunta o que manter.
game-changed-title = { $file } mudou no disco
game-changed-help = Outro programa o salvou depois que você o abriu, e você também tem mudanças aqui.
game-keep-both = Manter as duas e salvar
game-keep-both-help = Suas mudanças são feitas no arquivo como ele está agora. Onde os dois mudaram a mesma célula, vale a sua.
game-keep-theirs = Descartar as minhas e ler o arquivo
game-own-scenarios = a tabela { $table } é sua, então os cenários não podem ser salvos nela. Renomeie essa tabela.
game-tuning-of-other-rules = é o ajuste do jogo para outras regras, então estas constantes não têm lugar. Use Salvar o ajuste para elas, e depois restaure-as aqui.
earlier-edits-back = Suas edições não salvas deste jogo voltaram.
name-taken = "{ $name }" já existe. Escolha outro nome.
scenario-numbered = Cenário { $number }
game-keep-theirs-help = Suas mudanças na janela somem. Desfazer as traz de volta.
game-save-as-help = O arquivo fica como está, e a sua versão vira outro jogo.
welcome-new = Criar um jogo novo
welcome-new-help = Unidades e habilidades suas, salvas em uma planilha que o Excel também abre.
design-built-in = As regras de "{ $rules }" são embutidas. Seus números podem ser mudados à direita e nas fichas em Assistir. Para criar unidades e habilidades suas, crie um jogo novo.

## Os grupos de abas, e a pergunta a que cada aba responde

tabs-watch = Assistir
tabs-design = Criar
tabs-study = Estudar
tabs-balance = Equilibrar
tabs-play = Para jogar
tab-design = Criar
tab-arena-help = Como corre esta luta, e por quê?
tab-design-help = O que há no meu jogo?
tab-matrix-help = Quem vence quem?
tab-rank-help = Quem é mais forte no geral?
tab-counters-help = O que vence este, e o que ele vence?
tab-measure-help = Como correm as lutas, além de quem vence?
tab-outliers-help = Quem é forte ou fraco demais para o que tem ou custa?
tab-army-help = Qual exército é a melhor compra?
tab-worth-help = Quanto vale cada habilidade, item e atributo?
tab-audit-help = O que nunca é usado, ou nunca termina?
tab-compare-help = Quem ganhou e quem perdeu com as minhas mudanças?
tab-sweep-help = O que acontece em toda a faixa de um número?
tab-balance-help = Quais valores dariam o resultado que eu quero?
tab-prices-help = Quanto cada unidade deveria custar?
tab-patch-help = Quais mudanças mínimas nos atributos nivelam o elenco?
tab-tests-help = O jogo ainda cumpre as regras que eu fixei?

## Exércitos na arena

army-side = Lado { $side }
army-add = + Unidade
army-remove = Tirar todas do exército
army-needs-one = Um exército precisa de pelo menos uma unidade.
army-full = Um exército tem no máximo { $most } unidades.
army-cost-each = Cada uma custa { $cost }.
place-armies = Posicionar
place-for = Posicionar no
place-other = Buscar ⏷
place-fight = ▶ Lutar
place-help = Escolha uma unidade e clique ou arraste no chão. Arraste uma unidade para movê-la, e clique com o botão direito para tirá-la. A roda aproxima, e Shift com arrasto move a vista.
scenario-none = Nenhum cenário
scenario-help = Um cenário são dois exércitos e suas posições, salvos com o jogo sob um nome.
scenario-add = Guardar estes exércitos como novo cenário
scenario-rename = O nome deste:
scenario-delete = Excluir este cenário
listing-kinds = Por tipo
listing-units = Por unidade
listing-log = Registro
score-left = Resta
score-dealt = Dano
score-taken = Sofreu
score-healed = Curou
score-kills = Abates
score-help = Até agora nesta luta. O dano conta o que os escudos absorveram e o que passou do último HP. O abate é do inimigo que feriu por último quem caiu.
timeline-standing = { $count } de { $size }
timeline-crowd-help = De pé: { $a } contra { $b }. A sombra é quem está de pé, um traço é uma queda, e as linhas são o HP de cada lado. Clique em uma unidade para ver o HP dela em dourado, e seus ataques.
army-size =
    { $count ->
        [one] 1 unidade
       *[other] { $count } unidades
    }{ $has_cost ->
        [true] , custo { $cost }
       *[false] { "" }
    }

## Antes e depois

since-saved = Desde que foi salvo: { $change }
odds-since-saved = Lado A, antes → depois: { $change }
since-saved-help = Antes é o jogo como foi salvo por último, e depois é o jogo com as suas mudanças. Uma mudança em cinza não passa do que a sorte faria. Comparar, em Equilibrar, distingue as pequenas.
column-since-saved = Antes → depois
rank-new = novo
matrix-change = Colorir a mudança
matrix-key-weaker = A linha perdeu força
matrix-key-stronger = A linha ganhou força
search-help = Um nome, uma classe como { $class }, ou uma condição como { $condition }.
compare-edited-tables = as suas edições das tabelas
members-dropped = O lado { $side } perdeu { $count } de seus membros, como { $name }, que o jogo não tem mais.
tests-own = Abrir o do próprio jogo, { $file }
