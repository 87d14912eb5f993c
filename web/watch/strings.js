// The words of the page on which a run is watched.

const en = {
  title: "Watch my code run",
  otherLanguage: "한국어",
  theme: "Light or dark",
  code: "Your code",
  variables: "Its variables",
  moment: "Step of the run",
  line: "Line",
  placement: "Placement",
  turn: "Turn",
  toTheFault: "Go to the fault",
  keys: "Keys: ← → a line, ↑ ↓ a placement, Page Up and Page Down a turn.",
  cut: "The record was cut here. Your code went on.",
  isCut: "This run is longer than a record, so only its start is here.",
  large: "Only the first 16 rows and columns are recorded.",
  read: "read",
  written: "written",
  outside: "outside the grid",
  back: (/** @type {string} */ unit) => `Back one ${unit.toLowerCase()}`,
  forward: (/** @type {string} */ unit) => `Forward one ${unit.toLowerCase()}`,
  fault: (/** @type {number} */ number) => `Fault ${number}`,
};

/** @type {typeof en} */
const ko = {
  title: "내 코드 실행 보기",
  otherLanguage: "English",
  theme: "밝게 / 어둡게",
  code: "내 코드",
  variables: "변수",
  moment: "실행 단계",
  line: "줄",
  placement: "위치",
  turn: "회전",
  toTheFault: "틀린 곳으로",
  keys: "단축키: ← → 이전/다음 줄, ↑ ↓ 이전/다음 위치, Page Up · Page Down 이전/다음 회전",
  cut: "기록은 여기까지입니다. 코드는 이 뒤로도 계속 실행되었습니다.",
  isCut: "실행이 너무 길어서 앞부분만 기록했습니다.",
  large: "처음 16행 16열까지만 기록합니다.",
  read: "읽기",
  written: "쓰기",
  outside: "배열 범위 밖",
  back: (unit) => `이전 ${unit}`,
  forward: (unit) => `다음 ${unit}`,
  fault: (number) => `틀린 곳 ${number}`,
};

export const wordsIn = { en, ko };
