## Illegal moves

illegal-game-over = The game is over: { $winner } has won.
illegal-no-such-point = This board has no point { $point }.
illegal-void = { $point } is a void, where nothing may stand. Choose another point.
illegal-occupied = { $point } is occupied. Choose an empty point.
illegal-empty-stock = There are no pieces left in stock, so the move must be a capture.
illegal-same-attacker = A capture needs two different attackers, but { $point } is named twice.
illegal-empty-target = There is nothing to capture on { $point }.
illegal-own-target = The stack on { $point } is your own. Name your two attackers first, then their target.
illegal-empty-attacker = Nothing stands on { $point }. Name two of your stacks, then their target.
illegal-not-yours = The stack on { $point } isn't yours. Name two of your stacks, then their target.
illegal-tower-target = { $point } is a tower, which can't be captured.
illegal-tower-attacker = { $point } is a tower, which can't move.
illegal-not-in-line = No straight line joins { $attacker } and { $target }.
illegal-blocked = { $blocker } stands between { $attacker } and { $target }.
illegal-too-high = The stack on { $point } would be { $height } high, and the limit is { $limit }.

## Moves as typed

typed-empty = Type a move: `c3` places a piece, and `d1,d5-d3` captures d3.
typed-unreadable = "{ $text }" isn't a move. `c3` places a piece, and `d1,d5-d3` captures d3.
typed-pass = There is no passing: place a piece or capture.
typed-several = Play one move at a time. A capture is written `d1,d5-d3`.
typed-no-such-row = There is no point { $point }: rows run from a to { $last }.
typed-no-such-number = There is no point { $point }: row { $row } runs from { $row }1 to { $last }.
typed-one-attacker = Capturing { $target } takes two attackers, not { $attacker } alone.
typed-no-target = Name the stack that { $a } and { $b } capture.
typed-capturable = { $point } is occupied, but you can capture it.
typed-no-capture = No two of your stacks can capture { $point }.
typed-ambiguous = There is more than one way to capture { $point }.
typed-suggestion = { $problem } You could play: { $moves }

## Positions

position-variant = It must begin with classic, modern or grand.
position-fields = Write it like `{ $example }`.
position-rows = The board has { $expected } rows, not { $found }.
position-row-length = Row { $row } has { $expected } points, not { $found }.
position-symbol = Row { $row } holds "{ $text }", but a point is written `.`, `w` or `b`.
position-height = The stack on { $point } is { $height } high, which none in this variant can be.
position-void = { $point } is a void, where nothing may stand.
position-turn = The side to move is `w` or `b`, not "{ $text }".
position-stock = "{ $text }" isn't a number of pieces in stock.
position-too-many-pieces = { $colour } has too few pieces for those stacks and that stock.
position-two-winners = Both sides have enough towers to win.
position-impossible = No game could reach it.
position-unreadable = I can't read that position. { $reason }
position-other-variant = That position is { $stated }, not { $chosen }. Leave the `variant` option out.
position-is-over = The game is already over in that position. Choose an earlier one.

## Records

record-too-large = A record may be at most { $limit } KB.
record-not-text = That isn't a text file. Save the record as plain text and try again.
record-no-moves = I found no moves there. A record looks like `1. d1 d3 2. d5 a1 3. d1,d5-d3`.
record-not-attangle = That JSON isn't Abstract Play's record of a game of Attangle.
record-line = Line { $line }: { $problem }
record-bad-tag = "{ $text }" isn't a tag, such as `[White "Alice"]`.
record-repeated-tag = the { $text } tag is given twice.
record-several-games = a second game starts here. Import one at a time.
record-unclosed-comment = this comment has no closing bracket.
record-unknown-variant = "{ $text }" isn't a variant. Write classic, modern or grand.
record-wrong-variant = the record says { $stated }, not { $expected }.
record-bad-position = the starting position can't be read. { $reason }
record-wrong-number = move { $expected } is numbered { $found }. Is a move missing or repeated?
record-move = { $colour }'s move { $number }, "{ $text }"
record-bad-move = { $at }, can't be played by { $variant } rules. { $reason }
record-grand-stock = { $at }, needs a piece, and the stock is empty. Abstract Play starts Grand with { $theirs } in stock, but the rules give { $ours }.
record-unknown-result = "{ $text }" isn't a result. Write `1-0`, `0-1` or `*`.
record-wrong-result = the result is given as "{ $text }", but { $winner } won on the board.
record-two-results = the result is given both as "{ $first }" and as "{ $second }".
record-bad-json = the JSON is broken or cut short at column { $column }.
