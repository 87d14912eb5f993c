//! Self-contained pages: a bundled script from `web`, and its data.

use std::path::Path;

use keyfit_report::Lang;
use keyfit_report::explain::ViewerData;
use keyfit_report::pipeline::Checked;
use serde::Serialize;

use crate::words::{say, shown};

pub(crate) fn of_an_explanation(data: &ViewerData) -> String {
    render(include_str!("../assets/viewer.bundle.js"), data)
}

/// `None` if no run was recorded.
pub(crate) fn of_the_runs(lang: Lang, checked: &Checked) -> Option<String> {
    let runs = keyfit_report::page::watches(checked);
    let data = runs.get(0).is_some().then(|| serde_json::json!({"lang": lang, "runs": runs}))?;
    Some(render(include_str!("../assets/watch.bundle.js"), &data))
}

pub(crate) fn was_written(lang: Lang, path: &Path) -> String {
    let path = shown(path);
    say!(
        lang,
        "Wrote {path}. Open it in a browser.",
        "{path} 파일을 만들었습니다. 브라우저로 여세요."
    )
}

fn render(script: &str, data: &impl Serialize) -> String {
    // With no `<` in it, no text of the user's can end the script element. It goes in last, so that none
    // is taken for a placeholder either.
    let json = serde_json::to_string(data).expect("plain data serialises").replace('<', "\\u003c");
    include_str!("../assets/page.html").replace("/* script */", script).replace("/* data */", &json)
}
