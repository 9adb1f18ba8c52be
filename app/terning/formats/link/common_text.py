"""Text that deflate may refer back to, so that a link need not spell out what is usual.

It is part of the link's format: not one byte may change, even if a default does.
"""

COMMON_TEXT = (
    b'"free-pad","options":{"wins":"highest","target":0,"rounds":0},"players":["'
    b'"meyer","options":{"style":"bluff","lives":6,"pass_unseen":false},"players":["'
    b'"mexico","options":{"style":"open","lives":3,"double_stakes":false,"lead_passes":false},'
    b'"maxi-yatzy","options":{"saved_rolls":false,"bonus":75,"bonus_at":84,"order":"free",'
    b'"yatzy","options":{"order":"free","bonus":50,"bonus_at":63,"same_faces":false},"players":["'
    b'"killer","options":{"rolls":2,"opening":"own","reroll":"any","must_score":true},"players":["'
    b'"farkle","options":{"entry":500,"target":10000,"exact":false,"last_round":true,'
    b'"four_and_pair":true,"two_triples":2500,"three_ones":300,"many_alike":"flat",'
    b'flower"hare"boat"spruce"mountain"sun"moon"bolt"heart","guest":true,"name":"'
    b'"real_dice":true,"real_moves":[[0,"gentle","best","ordinary",'
    b'{"record":{"version":2,"updated":"2027-01-01T10:00:00Z","id":"","started":"20'
    b'Z","game":"ten-thousand","options":{"entry":1000,"target":10000,"exact":false,'
    b'"last_round":false,"straight":1500,"low_straight":0,"high_straight":0,"three_pairs":1500,'
    b'"four_and_pair":false,"four_and_pair_points":0,"six_as_pairs":false,"full_house":0,'
    b'"two_triples":0,"three_ones":1000,"many_alike":"2-3-5","six_ones":0,"six_ones_win":false,'
    b'"hot_dice":"may-roll","min_bank":0,"third_bust":0,"piggyback":false},'
    b'"players":["Player 1","Spiller 2","Computer 3","Robot 4"],'
    b'"kinds":["person","person","person","person"],"people":["'
    b'"],"real_dice":false,"real_moves":[],"take_backs":[],"hints":[],"changed":"20Z","edits":{"'
    b'}},"looks":[{"colour":0,"token":"fox"},{"colour":1,"token":"owl"},'
    b'{"colour":2,"token":"fish"},{"colour":3,"token":"flower"}],"away":[]}'
)
