//! Finds the files that are loaded before any command: by the autoloads, or as the README says.

use fixedbitset::FixedBitSet;

use super::PackageIndex;
use super::readme::Readme;

impl PackageIndex<'_> {
    pub fn readme(&self) -> &Readme {
        self.readme.get_or_init(|| Readme::of(&self.unit.root.absolute))
    }

    /// The files that are loaded for a user who sets the package up as its README says.
    pub fn loaded_by_setup(&self) -> &FixedBitSet {
        self.loaded_by_setup.get_or_init(|| {
            let by_autoloads = self.needless_loads().map(|(_, library)| library);
            self.loaded_with_libraries(by_autoloads.chain(self.readme().loaded_at_once()))
        })
    }

    /// The files that are loaded along with any of `libraries`.
    pub fn loaded_with_libraries<'l>(
        &self,
        libraries: impl Iterator<Item = &'l str>,
    ) -> FixedBitSet {
        let mut loaded = FixedBitSet::new();
        for file in libraries.filter_map(|library| self.library(library)) {
            loaded.union_with(self.loaded_with(file));
        }
        loaded
    }
}
