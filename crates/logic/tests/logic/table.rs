//! The table of handles against a linear scan.

use clause_guide_logic::HandleTable;
use proptest::prelude::*;

proptest! {
    #![proptest_config(crate::config())]

    #[test]
    fn finds_the_first_handle_of_each_value(values in prop::collection::vec(0..200_u32, 0..100)) {
        let mut table = HandleTable::default();
        for (handle, &value) in (0..).zip(&values) {
            // Few hashes, and some at the very end, so that probes collide and wrap around.
            let hash = u32::MAX - ((value % 16) << 27);
            let found = table.find_or_insert(hash, handle, |other| values[other as usize] == value);
            let expected = (0..handle).find(|&other| values[other as usize] == value);
            prop_assert_eq!(found.copied(), expected);
        }
    }
}
