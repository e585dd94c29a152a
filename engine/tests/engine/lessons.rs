use attangle_engine::lessons;

#[test]
fn every_lesson_has_right_and_wrong_moves() {
    for lesson in lessons() {
        let moves = lesson.position.legal_moves().len();
        assert!((1..moves / 2).contains(&lesson.solutions().len()), "{}", lesson.id);
    }
}
