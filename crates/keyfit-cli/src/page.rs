//! An explanation as one self-contained page: the bundled `web/viewer`, and its data.

use keyfit_report::explain::ViewerData;

pub(crate) fn render(data: &ViewerData) -> String {
    // With no `<` in it, no file name can end the script element. It goes in last, so that no file
    // name is taken for a placeholder either.
    let json = serde_json::to_string(data).expect("plain data serialises").replace('<', "\\u003c");
    include_str!("../assets/page.html")
        .replace("/* script */", include_str!("../assets/viewer.bundle.js"))
        .replace("/* data */", &json)
}
