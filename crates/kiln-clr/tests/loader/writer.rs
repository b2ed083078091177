//! Writes small assemblies, so that the loader can be tested without a compiler.

use kiln_clr::schema::Table;

const SECTION_ADDRESS: u32 = 0x2000;
const CLI_HEADER_SIZE: u32 = 72;

pub struct Writer {
    rows: Vec<Vec<Vec<u32>>>,
    names: Vec<u8>,
    blobs: Vec<u8>,
    code: Vec<u8>,
}

fn words(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

impl Writer {
    pub fn new(assembly: &str) -> Self {
        let mut writer = Self { rows: vec![vec![]; Table::ALL.len()], names: vec![0], blobs: vec![0], code: vec![] };
        let name = writer.name(assembly);
        writer.add(Table::Assembly, &[0, 0, 0, 0, 0, 0, 0, name, 0]);
        writer
    }

    /// Gives the token.
    pub fn add(&mut self, table: Table, columns: &[u32]) -> u32 {
        assert_eq!(columns.len(), table.columns().len());
        self.rows[table as usize].push(columns.into());
        table.token(self.count(table))
    }

    fn count(&self, table: Table) -> u32 {
        self.rows[table as usize].len() as u32
    }

    pub fn name(&mut self, text: &str) -> u32 {
        self.names.extend(text.bytes().chain([0]));
        (self.names.len() - text.len() - 1) as u32
    }

    pub fn blob(&mut self, bytes: &[u8]) -> u32 {
        self.blobs.extend([bytes.len() as u8].iter().chain(bytes));
        (self.blobs.len() - bytes.len() - 1) as u32
    }

    /// A public one, which has the members that are added next.
    pub fn class(&mut self, full_name: &str, base: u32) -> u32 {
        let (namespace, name) = full_name.rsplit_once('.').unwrap_or(("", full_name));
        let (name, namespace) = (self.name(name), self.name(namespace));
        self.add(
            Table::TypeDef,
            &[1, name, namespace, base, self.count(Table::Field) + 1, self.count(Table::MethodDef) + 1],
        )
    }

    /// A public static one.
    pub fn method(&mut self, name: &str, signature: &[u8], code: &[u8]) -> u32 {
        let address = SECTION_ADDRESS + CLI_HEADER_SIZE + self.code.len() as u32;
        self.code.extend([(code.len() as u8) << 2 | 2].iter().chain(code));
        let (name, signature) = (self.name(name), self.blob(signature));
        self.add(Table::MethodDef, &[address, 0, 0x16, name, signature, 1])
    }

    fn tables(&self, heap_flags: u8) -> Vec<u8> {
        let present = || Table::ALL.iter().copied().filter(|&table| self.count(table) > 0);
        let mut stream = vec![0, 0, 0, 0, 2, 0, heap_flags, 1];
        stream.extend(present().map(|table| 1u64 << table as u8).sum::<u64>().to_le_bytes().repeat(2));
        stream.extend(present().flat_map(|table| self.count(table).to_le_bytes()));
        for table in present() {
            let widths: Vec<_> =
                table.columns().iter().map(|column| column.width(|of| self.count(of), heap_flags)).collect();
            for row in &self.rows[table as usize] {
                for ((column, &value), &width) in table.columns().iter().zip(row).zip(&widths) {
                    stream.extend(&column.encode(value).to_le_bytes()[..width.into()]);
                }
            }
        }
        stream
    }

    pub fn finish(&self, entry_point: u32, heap_flags: u8) -> Vec<u8> {
        let streams =
            [("#~\0\0", &self.tables(heap_flags)), ("#Strings\0\0\0\0", &self.names), ("#Blob\0\0\0", &self.blobs)];
        let mut metadata = [b"BSJB", &words(&[0x10001, 0, 0, 3 << 16])[..]].concat();
        let mut offset = metadata.len() + streams.iter().map(|(name, _)| 8 + name.len()).sum::<usize>();
        for (name, stream) in streams {
            metadata.extend(words(&[offset as u32, stream.len() as u32]).into_iter().chain(name.bytes()));
            offset += stream.len();
        }
        metadata.extend(streams.iter().flat_map(|(_, stream)| *stream));

        let metadata_address = SECTION_ADDRESS + CLI_HEADER_SIZE + self.code.len() as u32;
        let mut section = words(&[CLI_HEADER_SIZE, 0x50002, metadata_address, metadata.len() as u32, 1, entry_point]);
        section.resize(CLI_HEADER_SIZE as usize, 0);
        section.extend(self.code.iter().chain(&metadata));

        // Its length is odd, so that nothing is aligned.
        let mut file = vec![0; 0x161];
        for (offset, values) in [
            (0, &[u32::from_le_bytes(*b"MZ\0\0")][..]),
            (0x3C, &[0x40, u32::from_le_bytes(*b"PE\0\0"), 0x1_014C, 0, 0, 0, 224, 0x10B]),
            (0x128, &[SECTION_ADDRESS, CLI_HEADER_SIZE]),
            (0x144, &[SECTION_ADDRESS, section.len() as u32, 0x161]),
        ] {
            file[offset..][..4 * values.len()].copy_from_slice(&words(values));
        }
        [file, section].concat()
    }
}
