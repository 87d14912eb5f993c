//! What the probes wrote in one run. `protocol` in keyfit-check has the format.

use std::collections::BTreeMap;

use crate::probes::{Id, Probe, Probes};

#[derive(Default)]
pub(crate) struct Record {
    /// In order. Of a site that is visited often, only the first visits are here.
    pub(crate) events: Vec<Event>,
    visits: BTreeMap<Id, u32>,
    /// The positions of each site's events.
    positions: BTreeMap<Id, Vec<usize>>,
}

#[derive(PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) site: Id,
    /// As it was written. Empty for code that only ran.
    pub(crate) value: String,
}

impl Record {
    /// The learner's code can write anything there, so what is no word of one of `sites` is passed over.
    pub(crate) fn parse(text: &str, sites: std::ops::Range<Id>) -> Self {
        let mut record = Self::default();
        for word in text.split(' ') {
            let (site, rest) = word.split_at(word.find(['=', '*']).unwrap_or(word.len()));
            let Some(site) = site.parse().ok().filter(|site| sites.contains(site)) else {
                continue;
            };
            if let Some(count) = rest.strip_prefix('*') {
                record.visits.insert(site, count.parse().unwrap_or(0));
            } else {
                record.positions.entry(site).or_default().push(record.events.len());
                record.events.push(Event { site, value: rest.trim_start_matches('=').to_owned() });
            }
        }
        record
    }

    pub(crate) fn visits(&self, site: Id) -> u32 {
        self.visits.get(&site).copied().unwrap_or(0)
    }

    pub(crate) fn has_run(&self, site: Id) -> bool {
        self.visits(site) > 0
    }

    pub(crate) fn all_visits(&self) -> u64 {
        self.visits.values().copied().map(u64::from).sum()
    }

    /// One unit for each visit of a statement, a pass or a condition. To see a value costs none.
    pub(crate) fn fuel_spent(&self, probes: &Probes<'_>) -> u32 {
        let kinds = [Probe::Statement, Probe::Pass, Probe::Condition];
        let sites = kinds.into_iter().flat_map(|kind| probes.of_kind(kind));
        sites.map(|site| self.visits(site)).fold(0, u32::saturating_add)
    }

    pub(crate) fn values(&self, site: Id) -> impl Iterator<Item = &str> {
        let positions = self.positions.get(&site).into_iter().flatten();
        positions.map(|&position| self.events[position].value.as_str())
    }

    /// Whether the two saw the same at `site`, for as long as both looked.
    pub(crate) fn agrees_with(&self, other: &Self, site: Id) -> bool {
        self.values(site).zip(other.values(site)).all(|(mine, theirs)| mine == theirs)
    }
}
