// The site's own words. Those of a report come from the engine. Korean has the type of English, so a
// missing translation fails the type check.

import { draft } from "./draft.js";

/** @import { InBoth, Lang } from "./types.js" */

const english = {
  lang: /** @type {Lang} */ ("en"),
  title: "keyfit: find out why your Lock and Key solution fails",
  sections: "Sections",
  checkTab: "Check a solution",
  exploreTab: "Explore a pair",
  otherLanguage: "한국어",
  theme: "Light or dark",
  badLink: "This link is damaged or cut off, so it could not be opened.",
  headline: "Why does my Lock and Key solution fail?",
  intro:
    "Paste your solution to Programmers 60059, and keyfit finds the smallest input that breaks it and the line to change. It all runs in this browser, and your code is sent nowhere.",
  language: "Programming language",
  automatic: (/** @type {string | undefined} */ name) => (name ? `Auto: ${name}` : "Auto-detect"),
  example: "Try a wrong example",
  open: "Open a file",
  share: "Copy a link",
  editor: "Your solution",
  placeholder: "Paste your solution here, or drop its file.",
  editorKeys: "Ctrl+Enter checks. Esc and then Tab leaves the editor.",
  check: "Check",
  stop: "Stop",
  results: "Results",
  progress: "Progress",
  welcomeTitle: "What you get",
  welcome1: "The smallest failing key and lock, drawn, and ready for the judge's test form.",
  welcome2:
    "Which steps of your code are right and which are wrong: the turn, the slide, the test.",
  welcome3:
    "The faulty line, and a fix that has passed a new check. It stays folded until you ask.",
  runtimes:
    "Python, JavaScript and C++ run here, but without NumPy, Node's modules or C++ exceptions. For Java and Kotlin you run a self-test once in the judge's editor, and paste its line back.",
  nothingToCheck: "Paste a solution first, or try the example.",
  unknownLanguage: "The language could not be told from the code. Choose it above the editor.",
  starting: "Starting",
  downloading: (/** @type {string} */ name, /** @type {number} */ megabytes) =>
    `Downloading ${name} (${megabytes} MB). It is kept for next time.`,
  building: (/** @type {string} */ name) => `Preparing ${name}`,
  stopped: "Stopped.",
  cannotCheck: "It could not be checked",
  broken: (/** @type {string} */ reason) =>
    `This page could not do that. Check your connection, and try again. (${reason})`,
  fileTooLarge: "the file is over 8 MB",
  fromLink: "This code came from a link. It runs only when you press Check.",
  displaced: "Your own code is kept.",
  restore: "Back to my code",
  stale: "The code has changed since this check.",
  applied: "The fix was applied.",
  undo: "Undo",
  tryFirst: "It is marked in the editor. You may want to try it yourself first.",
  showFix: "Show the fix",
  apply: "Apply and check again",
  applyAll: "Apply all and check again",
  copyMarkdown: "Copy as Markdown",
  report: "the report",
  onlyInTheCommand:
    "This page can't run Swift. The keyfit command can: keyfit check solution.swift",
  openInViewer: "Explore this pair",
  replay: "Replay my code's search",
  steps: "The steps of your code",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Copy this:",
  selfTestTitle: "Run a self-test once",
  selfTestWhy: "Java and Kotlin can't be compiled in a browser, so this takes three steps.",
  selfTestStep1: "Copy your code with the test built in.",
  selfTestCopy: "Your code with the self-test",
  copyIt: "Copy the test code",
  showCopy: "Show it",
  selfTestStep2:
    "Paste it into the judge's editor and press Run (코드 실행), or run it in your IDE. Don't submit it.",
  selfTestStep3: "Paste its output here. Only the line that starts with KEYFIT matters.",
  exploreHeadline: "Does this key open this lock?",
  key: "Key",
  lock: "Lock",
  keySide: "Side of the key",
  lockSide: "Side of the lock",
  keySmaller: "Smaller key",
  keyLarger: "Larger key",
  lockSmaller: "Smaller lock",
  lockLarger: "Larger lock",
  keyGrid: "The key's cells. Arrow keys move, and Space changes a cell.",
  lockGrid: "The lock's cells. Arrow keys move, and Space changes a cell.",
  cell: (/** @type {number} */ row, /** @type {number} */ col, /** @type {number} */ value) =>
    `Row ${row}, col ${col}: ${value ? "bump" : "groove"}`,
  drawHint: "Click or drag to draw. 1 is a bump and 0 a groove.",
  pasteLabel: "Or paste a key and a lock, as they stand in your code or on the judge's page",
  pairUnchanged: "(The grids shown are unchanged.)",
  footer: "A pass is no proof. keyfit is open source, and has no tie to Programmers or Kakao.",
  licences: "Licences",
};

/** @type {typeof english} */
const korean = {
  lang: "ko",
  title: "keyfit: 자물쇠와 열쇠 반례 찾기",
  sections: "메뉴",
  checkTab: "풀이 검사",
  exploreTab: "열쇠 맞춰 보기",
  otherLanguage: "English",
  theme: "화면 테마 바꾸기",
  badLink: "링크가 손상되었거나 잘려서 열 수 없습니다.",
  headline: "내 「자물쇠와 열쇠」 풀이는 왜 틀릴까요?",
  intro:
    "프로그래머스 60059번 풀이를 붙여 넣으면 가장 작은 반례와 고칠 줄을 찾아 드립니다. 모두 이 브라우저 안에서 실행되고, 코드는 어디로도 전송되지 않습니다.",
  language: "프로그래밍 언어",
  automatic: (name) => (name ? `자동: ${name}` : "언어 자동 감지"),
  example: "틀린 예제 넣기",
  open: "파일 열기",
  share: "링크 복사",
  editor: "내 풀이",
  placeholder: "여기에 풀이를 붙여 넣거나 파일을 끌어다 놓으세요.",
  editorKeys: "Ctrl+Enter로 검사합니다. 편집기에서 나가려면 Esc 다음 Tab을 누르세요.",
  check: "검사하기",
  stop: "중지",
  results: "결과",
  progress: "진행 상황",
  welcomeTitle: "이런 것을 알려 드립니다",
  welcome1: "가장 작은 반례를 그림으로 보여 드립니다. 복사해서 테스트 케이스로 쓸 수 있습니다.",
  welcome2: "회전, 이동, 판정 중 어느 단계가 맞고 어느 단계가 틀렸는지 짚어 드립니다.",
  welcome3:
    "틀린 줄과 수정안을 찾아 드립니다. 수정안은 새 케이스로 검사한 뒤, 먼저 직접 고쳐 볼 수 있게 접어 둡니다.",
  runtimes:
    "Python, JavaScript, C++는 여기서 바로 실행합니다. NumPy, Node 모듈, C++ 예외는 쓸 수 없습니다. Java와 Kotlin은 검사용 코드를 프로그래머스에서 한 번 실행하고 출력을 붙여 넣으면 됩니다.",
  nothingToCheck: "먼저 풀이를 붙여 넣거나 예제를 넣어 보세요.",
  unknownLanguage: "어떤 언어인지 알 수 없습니다. 편집기 위에서 언어를 골라 주세요.",
  starting: "시작하는 중",
  downloading: (name, megabytes) =>
    `${name} 실행 환경을 받는 중(${megabytes} MB). 처음 한 번만 받습니다.`,
  building: (name) => `${name} 코드를 준비하는 중`,
  stopped: "중지했습니다.",
  cannotCheck: "검사하지 못했습니다",
  broken: (reason) =>
    `작업을 마치지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요. (${reason})`,
  fileTooLarge: "파일이 8 MB를 넘습니다",
  fromLink: "링크로 받은 코드입니다. [검사하기]를 눌러야 실행됩니다.",
  displaced: "전에 쓰던 코드는 보관해 두었습니다.",
  restore: "내 코드로 돌아가기",
  stale: "검사한 뒤에 코드가 바뀌었습니다.",
  applied: "수정안을 적용했습니다.",
  undo: "되돌리기",
  tryFirst: "편집기에 표시해 두었습니다. 먼저 직접 고쳐 보세요.",
  showFix: "수정안 보기",
  apply: "적용하고 다시 검사",
  applyAll: "모두 적용하고 다시 검사",
  copyMarkdown: "Markdown으로 복사",
  report: "검사 결과",
  onlyInTheCommand:
    "이 페이지에서는 Swift를 실행할 수 없습니다. keyfit을 설치하면 검사할 수 있습니다: keyfit check solution.swift",
  openInViewer: "이 반례 직접 맞춰 보기",
  replay: "내 코드의 탐색 과정 보기",
  steps: "단계별 검사 결과",
  copy: "복사",
  copied: "복사됨",
  copyByHand: "아래 내용을 복사하세요.",
  selfTestTitle: "검사용 코드를 한 번 실행해 주세요",
  selfTestWhy: "Java와 Kotlin은 브라우저에서 컴파일할 수 없어 세 단계를 거칩니다.",
  selfTestStep1: "내 풀이에 검사 기능을 덧붙인 코드를 복사합니다.",
  selfTestCopy: "검사 기능을 덧붙인 내 풀이",
  copyIt: "검사용 코드 복사",
  showCopy: "코드 보기",
  selfTestStep2:
    "프로그래머스 편집기에 붙여 넣고 [코드 실행]을 누릅니다. IDE에서 실행해도 됩니다. 제출은 하지 마세요.",
  selfTestStep3: "출력을 여기에 붙여 넣습니다. KEYFIT으로 시작하는 줄만 있으면 됩니다.",
  exploreHeadline: "이 열쇠로 이 자물쇠가 열릴까요?",
  key: "열쇠",
  lock: "자물쇠",
  keySide: "열쇠 한 변의 길이",
  lockSide: "자물쇠 한 변의 길이",
  keySmaller: "열쇠 줄이기",
  keyLarger: "열쇠 키우기",
  lockSmaller: "자물쇠 줄이기",
  lockLarger: "자물쇠 키우기",
  keyGrid: "열쇠의 칸입니다. 방향키로 움직이고 Space로 바꿉니다.",
  lockGrid: "자물쇠의 칸입니다. 방향키로 움직이고 Space로 바꿉니다.",
  cell: (row, col, value) => `${row}행 ${col}열: ${value ? "돌기" : "홈"}`,
  drawHint: "누르거나 끌어서 그립니다. 1은 돌기, 0은 홈입니다.",
  pasteLabel: "또는 코드나 채점 화면에 있는 열쇠와 자물쇠를 그대로 붙여 넣으세요",
  pairUnchanged: "(격자는 그대로 두었습니다.)",
  footer:
    "여기서 통과해도 정답이 보장되지는 않습니다. keyfit은 오픈 소스이며 프로그래머스나 카카오와 관계가 없습니다.",
  licences: "라이선스",
};

/** @returns {Lang} */
export function language() {
  return draft.lang ?? (navigator.language.startsWith("ko") ? "ko" : "en");
}

export function words() {
  return language() === "ko" ? korean : english;
}

/** @param {(strings: typeof english) => string} pick @returns {InBoth<string>} */
export function inBoth(pick) {
  return { en: pick(english), ko: pick(korean) };
}
