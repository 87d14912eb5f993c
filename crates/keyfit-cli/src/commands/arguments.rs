//! Builds clap's commands and arguments with their help in the chosen language.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command};
use keyfit_report::Lang;

use crate::words::help::{self as topics, Topic, text};
use crate::words::say;

#[derive(Clone, Copy)]
pub(super) struct Help(pub(super) Lang);

impl Help {
    pub(super) fn root(self) -> Command {
        self.command("keyfit", topics::KEYFIT, topics::KEYFIT_EXAMPLES)
            .bin_name("keyfit")
            .version(env!("CARGO_PKG_VERSION"))
            .disable_version_flag(true)
            .subcommand_required(true)
            .subcommand_help_heading(text(self.0, topics::COMMANDS_HEADING))
            .disable_help_subcommand(true)
            .arg(
                self.choice("lang", "LANG", topics::LANG, ["en", "ko"])
                    .global(true)
                    .display_order(100),
            )
            .arg(
                self.flag("help", topics::HELP)
                    .short('h')
                    .action(ArgAction::Help)
                    .global(true)
                    .display_order(101),
            )
            .arg(
                self.flag("version", topics::VERSION)
                    .short('V')
                    .action(ArgAction::Version)
                    .display_order(102),
            )
    }

    pub(super) fn command(self, name: &'static str, about: Topic, examples: Topic) -> Command {
        let (usage, bold) =
            (text(self.0, topics::USAGE_HEADING), anstyle::Style::new().bold().underline());
        Command::new(name)
            .about(text(self.0, about))
            .after_help(text(self.0, examples))
            .help_template(format!(
                "{{about}}\n\n{bold}{usage}:{bold:#} {{usage}}\n\n{{all-args}}{{after-help}}"
            ))
            .disable_help_flag(true)
            .args_override_self(true)
            .max_term_width(100)
    }

    pub(super) fn positional(self, id: &'static str, value: &'static str, topic: Topic) -> Arg {
        self.argument(id, topic, topics::ARGUMENTS_HEADING).value_name(value)
    }

    pub(super) fn flag(self, name: &'static str, topic: Topic) -> Arg {
        Arg::new(name)
            .long(name)
            .help(text(self.0, topic))
            .help_heading(text(self.0, topics::OPTIONS_HEADING))
            .action(ArgAction::SetTrue)
    }

    pub(super) fn option(self, name: &'static str, value: &'static str, topic: Topic) -> Arg {
        self.argument(name, topic, topics::OPTIONS_HEADING).long(name).value_name(value)
    }

    pub(super) fn choice(
        self,
        name: &'static str,
        value: &'static str,
        topic: Topic,
        choices: impl Into<PossibleValuesParser>,
    ) -> Arg {
        self.option(name, value, topic).value_parser(choices.into())
    }

    pub(super) fn path(self, name: &'static str, topic: Topic) -> Arg {
        self.option(name, "FILE", topic).value_parser(clap::value_parser!(PathBuf))
    }

    pub(super) fn number(
        self,
        name: &'static str,
        value: &'static str,
        topic: Topic,
        range: RangeInclusive<u64>,
    ) -> Arg {
        let (lang, least) = (self.0, *range.start());
        let expected = match *range.end() {
            u64::MAX => say!(lang, "a whole number from {least}", "{least} 이상의 정수"),
            most => say!(
                lang,
                "a whole number from {least} to {most}",
                "{least} 이상 {most} 이하의 정수",
            ),
        };
        let parse = move |text: &str| {
            text.parse()
                .ok()
                .filter(|number: &u64| range.contains(number))
                .ok_or_else(|| expected.clone())
        };
        self.option(name, value, topic).value_parser(parse).allow_negative_numbers(true)
    }

    pub(super) fn seed(self) -> Arg {
        self.number("seed", "N", topics::SEED, 0..=u64::MAX).default_value("0")
    }

    /// A `Duration` above zero and up to a day.
    pub(super) fn seconds(self, name: &'static str, topic: Topic) -> Arg {
        let lang = self.0;
        let expected = say!(
            lang,
            "seconds above 0 and up to 86400, such as 2.5",
            "0보다 크고 86400 이하인 초 (예: 2.5)",
        );
        let parse = move |text: &str| {
            let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
            let seconds = seconds.filter(|&seconds| seconds > 0.0 && seconds <= 86_400.0);
            seconds.map(Duration::from_secs_f64).ok_or_else(|| expected.clone())
        };
        self.option(name, "SECONDS", topic).value_parser(parse).allow_negative_numbers(true)
    }

    /// Our help text names the choices and defaults, because clap would do so in English.
    fn argument(self, id: &'static str, topic: Topic, heading: Topic) -> Arg {
        let arg = Arg::new(id).help(text(self.0, topic)).help_heading(text(self.0, heading));
        arg.hide_possible_values(true).hide_default_value(true)
    }
}

/// The value of an argument that is required or has a default.
pub(super) fn given<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, id: &str) -> T {
    matches.get_one::<T>(id).expect("the argument is required or has a default").clone()
}
