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
  badLink:
    "This link is damaged or cut off, so it could not be opened. Nothing shown here is from it. Ask for the whole link again.",
  doubtfulLink:
    "This link seems to be cut off, as its lock lacks the rows of a square. Nothing shown here is from it. Ask for the whole link again, unless the lock is meant to be so.",
  openAnyway: "Open it as it is",
  headline: "Why does my Lock and Key solution fail?",
  intro:
    "Paste your solution to Programmers 60059, and keyfit finds the smallest input that breaks it and the line to change. It all runs in this browser, and your code is sent nowhere.",
  language: "Programming language",
  automatic: (/** @type {string | undefined} */ name) => (name ? `Auto: ${name}` : "Auto-detect"),
  start: "Start here",
  started: (/** @type {string} */ name) =>
    `Fill in one piece at a time, and press Check after each. For a language other than ${name}, choose that first.`,
  startedUnjudged:
    "For Kotlin, only the keyfit command can judge each piece. This page checks the finished solution.",
  example: "Example",
  open: "Open",
  share: "Copy link",
  editor: "Your solution",
  placeholder: "Paste your solution here, or drop its file. No code yet? Press Start here.",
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
    "Python with NumPy, Java, JavaScript and C++ run here, but without Java's threads, Node's modules or C++ exceptions. For Kotlin you run a self-test once in the judge's editor, and paste its line back. Other languages need the keyfit command.",
  nothingToCheck: "Paste a solution first, or try the example.",
  starting: "Starting",
  downloading: (/** @type {string} */ name, /** @type {number} */ megabytes) =>
    `Downloading ${name} (${megabytes} MB). It is kept for next time.`,
  building: (/** @type {string} */ name) => `Preparing ${name}`,
  stopped: "Stopped.",
  earlierReport: "This report is from an earlier check. Press Check for a new one.",
  cannotCheck: "It could not be checked",
  broken: (/** @type {string} */ reason) =>
    `This page has failed, through no fault of yours. Reload it, and try again. (${reason})`,
  unreachable:
    "This needs a part of the site that this browser hasn't fetched yet, and the site can't be reached now. Try again when you are online.",
  outdated: "A newer keyfit has been released. Reload this page to go on.",
  notSaving:
    "This browser's storage is full or turned off, so your work will be lost when this tab closes. In the history, export it or delete old versions.",
  fileTooLarge:
    "The file is over 8 MB, which is more than this page opens. Paste only the part that matters.",
  fileUnreadable: "It is a folder, or can't be read. Choose the file itself.",
  fileEmpty: "The file is empty. Save it in your editor, and open it again.",
  notOpened: (/** @type {string} */ names) => `${names} could not be opened.`,
  notPlainText:
    "It is a picture, a document or an archive, and not plain text. Copy the code out of it, and paste that into the editor.",
  postWithoutSolution:
    "No block of code in this post has a `solution` of a key and a lock. Copy the code alone, and paste it into the editor.",
  orPaste: "You can also paste the code itself into the editor.",
  takenFromPost: "Only the solution was taken from the post.",
  onlyOneOpened: (/** @type {string} */ name, /** @type {string} */ others) =>
    `One file is checked at a time, so ${name} was opened, and not ${others}.`,
  testsTaken: (/** @type {string} */ names) => `The tests were taken from ${names}.`,
  takenTogether: (/** @type {string} */ names) => `These were read as one pair: ${names}.`,
  takenAsKeyAndLock: (/** @type {string} */ key, /** @type {string} */ lock) =>
    `${key} was taken as the key, and ${lock} as the lock.`,
  fromLink: "This code came from a link. It runs only when you press Check.",
  replaced: "The code that was here is kept in the history.",
  pairReplaced: "The pair that was here is kept in the history.",
  restore: "Bring it back",
  history: "History",
  historyHint:
    "Every version is kept in this browser. Restoring one also keeps what is on show now.",
  mayBeErased:
    "This browser hasn't agreed to keep your work, and may erase it. Safari does so after seven days of use without a visit here. Export it to be safe.",
  backupHint: "One file holds your code, your pair and both histories.",
  export: "Export",
  import: "Import",
  imported: (/** @type {number} */ count) =>
    count === 0
      ? "Everything in that file is already here."
      : `Added ${count} ${count === 1 ? "version" : "versions"} of code and pairs. All that was here is kept.`,
  notABackup: "That is not a file that keyfit has exported. Look for keyfit-backup-….json.",
  newerBackup: "That file is from a newer keyfit. Reload this page while online, and try again.",
  damagedBackup: "That file is damaged or cut off. If you can, export it again.",
  nothingImported: "Nothing was imported.",
  noVersions: "There is nothing here yet.",
  notChecked: "not checked",
  changedSince: (/** @type {string} */ when) => `Changed since the version of ${when}:`,
  cellsChangedSince: (/** @type {string} */ when) =>
    `The outlined cells changed since the version of ${when}.`,
  moreLines: (/** @type {number} */ count) =>
    `And ${count} more ${count === 1 ? "line" : "lines"}.`,
  wholeCode: "Show all the code",
  restoreVersion: "Restore",
  delete: "Delete",
  reallyDelete: "Delete this version for good?",
  older: "Show older ones",
  close: "Close",
  passed: "PASS",
  failed: "FAIL",
  opens: "opens",
  staysShut: "stays shut",
  severalSolutions: (/** @type {number} */ count) =>
    `The post has ${count} solutions, and one is checked at a time. Choose which.`,
  choice: (/** @type {number} */ line, /** @type {string} */ name) => `Line ${line} (${name})`,
  nthChoice: (/** @type {number} */ number, /** @type {string} */ name) =>
    `Solution ${number} (${name})`,
  stale: "The code has changed since this check.",
  tryFirst: "It is marked in the editor. You may want to try it yourself first.",
  showFix: "Show the fix",
  apply: "Apply and check again",
  applyAll: "Apply all and check again",
  copyMarkdown: "Copy as Markdown",
  report: "the report",
  openInViewer: "Explore this pair",
  watch: "Watch my code run",
  steps: "The steps of your code",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Copy this:",
  selfTestTitle: "Run a self-test once",
  selfTestWhy: "This code can't be run in a browser, so checking it takes three steps.",
  selfTestStep1: "Copy your code with the test built in.",
  selfTestCopy: "Your code with the self-test",
  copyIt: "Copy the test code",
  showCopy: "Show it",
  selfTestStep2:
    "Paste it into the judge's editor and press Run (코드 실행), or run it in your IDE. Don't submit it.",
  selfTestStep3: "Paste its output here. Only the line that starts with KEYFIT matters.",
  selfTestRemoved: "That was the copy with the self-test in it. Only your own code was taken.",
  exploreHeadline: "Does this key open this lock?",
  key: "Key",
  lock: "Lock",
  keySide: "Side of the key",
  lockSide: "Side of the lock",
  sideLimit: (/** @type {number} */ most) =>
    `A side is a whole number from 1 to ${most}. The grid is unchanged.`,
  keySmaller: "Smaller key",
  keyLarger: "Larger key",
  lockSmaller: "Smaller lock",
  lockLarger: "Larger lock",
  keyGrid: "The key's cells. Arrow keys move, and Space changes a cell.",
  lockGrid: "The lock's cells. Arrow keys move, and Space changes a cell.",
  cell: (/** @type {number} */ row, /** @type {number} */ col, /** @type {number} */ value) =>
    `Row ${row}, col ${col}: ${value ? "bump" : "groove"}`,
  drawHint: "Click or tap a cell to change it, or drag with a mouse. 1 is a bump and 0 a groove.",
  gridScrolls: "Scroll the grid to see the rest.",
  working: "Trying every placement…",
  undo: "Undo",
  redo: "Redo",
  contestExample: "The contest's example",
  whichTest: "Which of the pasted tests to show",
  test: (/** @type {number} */ number, /** @type {number} */ count) => `Test ${number} of ${count}`,
  chooseTest: "Go back to a pasted test…",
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
  badLink:
    "링크가 손상되었거나 잘려서 열 수 없습니다. 지금 보이는 것은 링크의 내용이 아닙니다. 링크 전체를 다시 받아 주세요.",
  doubtfulLink:
    "자물쇠의 행이 모자란 것으로 보아 링크가 잘린 것 같습니다. 지금 보이는 것은 링크의 내용이 아닙니다. 원래 그런 모양이 아니라면 링크 전체를 다시 받아 주세요.",
  openAnyway: "그대로 열기",
  headline: "내 「자물쇠와 열쇠」 풀이는 왜 틀릴까요?",
  intro:
    "프로그래머스 60059번 풀이를 붙여 넣으면 가장 작은 반례와 고칠 줄을 찾아 드립니다. 모두 이 브라우저 안에서 실행되고, 코드는 어디로도 전송되지 않습니다.",
  language: "프로그래밍 언어",
  automatic: (name) => (name ? `자동: ${name}` : "언어 자동 감지"),
  start: "뼈대로 시작",
  started: (name) =>
    `한 번에 한 조각씩 채우고, 채울 때마다 [검사하기]를 누르세요. ${name} 말고 다른 언어로 하려면 먼저 언어를 고르세요.`,
  startedUnjudged:
    "Kotlin은 keyfit 명령에서만 조각별로 확인할 수 있습니다. 이 페이지에서는 완성한 풀이를 검사합니다.",
  example: "틀린 예제",
  open: "파일 열기",
  share: "링크 복사",
  editor: "내 풀이",
  placeholder:
    "여기에 풀이를 붙여 넣거나 파일을 끌어다 놓으세요. 아직 코드가 없다면 [뼈대로 시작]을 누르세요.",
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
    "Python(NumPy 포함), Java, JavaScript, C++는 여기서 바로 실행합니다. Java 스레드, Node 모듈, C++ 예외는 쓸 수 없습니다. Kotlin은 검사용 코드를 프로그래머스에서 한 번 실행하고 출력을 붙여 넣으면 됩니다. 그 밖의 언어는 keyfit을 설치해서 검사합니다.",
  nothingToCheck: "먼저 풀이를 붙여 넣거나 예제를 넣어 보세요.",
  starting: "시작하는 중",
  downloading: (name, megabytes) =>
    `${name} 실행 환경을 받는 중(${megabytes} MB). 처음 한 번만 받습니다.`,
  building: (name) => `${name} 코드를 준비하는 중`,
  stopped: "중지했습니다.",
  earlierReport: "이전에 검사한 결과입니다. 다시 검사하려면 [검사하기]를 누르세요.",
  cannotCheck: "검사하지 못했습니다",
  broken: (reason) =>
    `페이지에 문제가 생겼습니다. 풀이 탓이 아니니 새로 고친 뒤 다시 시도하세요. (${reason})`,
  unreachable:
    "아직 받아 두지 않은 파일이 필요한데 지금은 사이트에 연결할 수 없습니다. 인터넷에 연결된 뒤 다시 시도하세요.",
  outdated: "keyfit 새 버전이 나왔습니다. 페이지를 새로 고쳐 주세요.",
  notSaving:
    "브라우저 저장 공간이 가득 찼거나 꺼져 있어서 탭을 닫으면 작업한 내용이 사라집니다. [기록]에서 파일로 내보내거나 오래된 항목을 지우세요.",
  fileTooLarge: "8 MB가 넘는 파일은 이 페이지에서 열 수 없습니다. 필요한 부분만 붙여 넣으세요.",
  fileUnreadable: "폴더이거나 읽을 수 없는 파일입니다. 파일을 직접 골라 주세요.",
  fileEmpty: "빈 파일입니다. 편집기에서 저장한 뒤 다시 열어 주세요.",
  notOpened: (names) => `${names} 파일을 열지 못했습니다.`,
  notPlainText:
    "그림, 문서, 압축 파일은 읽을 수 없습니다. 안에 든 코드를 복사해서 편집기에 붙여 넣으세요.",
  postWithoutSolution:
    "이 글에는 열쇠와 자물쇠를 받는 `solution` 함수가 든 코드 블록이 없습니다. 코드만 복사해서 편집기에 붙여 넣으세요.",
  orPaste: "코드를 편집기에 직접 붙여 넣어도 됩니다.",
  takenFromPost: "글에서 풀이만 가져왔습니다.",
  onlyOneOpened: (name, others) =>
    `한 번에 파일 하나만 검사하므로 ${name} 파일만 열었습니다. 열지 않은 파일: ${others}.`,
  testsTaken: (names) => `${names} 파일에서 테스트를 가져왔습니다.`,
  takenTogether: (names) => `${names} 파일을 열쇠와 자물쇠 한 쌍으로 읽었습니다.`,
  takenAsKeyAndLock: (key, lock) => `${key} 파일을 열쇠로, ${lock} 파일을 자물쇠로 읽었습니다.`,
  fromLink: "링크로 받은 코드입니다. [검사하기]를 눌러야 실행됩니다.",
  replaced: "바꾸기 전의 코드는 기록에 남아 있습니다.",
  pairReplaced: "바꾸기 전의 열쇠와 자물쇠는 기록에 남아 있습니다.",
  restore: "되돌리기",
  history: "기록",
  historyHint:
    "작업한 내용은 모두 이 브라우저에 남습니다. 예전 것을 불러와도 지금 것은 사라지지 않습니다.",
  mayBeErased:
    "이 브라우저는 작업한 내용을 계속 보관해 주지 않고 지울 수도 있습니다. Safari는 사용일 기준으로 7일 동안 이 사이트를 방문하지 않으면 지웁니다. 파일로 내보내 두세요.",
  backupHint: "코드, 열쇠와 자물쇠, 모든 기록을 파일 하나에 담습니다.",
  export: "내보내기",
  import: "가져오기",
  imported: (count) =>
    count === 0
      ? "파일에 든 내용은 모두 이미 여기에 있습니다."
      : `코드와 열쇠·자물쇠 기록 ${count}개를 추가했습니다. 원래 있던 내용은 그대로입니다.`,
  notABackup: "keyfit에서 내보낸 파일이 아닙니다. keyfit-backup-….json 파일을 골라 주세요.",
  newerBackup:
    "더 새로운 버전의 keyfit에서 내보낸 파일입니다. 인터넷에 연결된 상태에서 새로 고친 뒤 다시 시도하세요.",
  damagedBackup: "파일이 손상되었거나 잘렸습니다. 가능하면 다시 내보내 주세요.",
  nothingImported: "아무것도 가져오지 않았습니다.",
  noVersions: "아직 기록이 없습니다.",
  notChecked: "검사 안 함",
  changedSince: (when) => `${when} 기록에서 바뀐 줄:`,
  cellsChangedSince: (when) => `${when} 기록에서 바뀐 칸에 테두리를 쳤습니다.`,
  moreLines: (count) => `이 밖에 ${count}줄이 더 바뀌었습니다.`,
  wholeCode: "전체 코드 보기",
  restoreVersion: "불러오기",
  delete: "삭제",
  reallyDelete: "이 기록을 완전히 삭제할까요?",
  older: "이전 기록 더 보기",
  close: "닫기",
  passed: "통과",
  failed: "실패",
  opens: "열림",
  staysShut: "안 열림",
  severalSolutions: (count) =>
    `글에 풀이가 ${count}개 있습니다. 한 번에 하나씩 검사하니 골라 주세요.`,
  choice: (line, name) => `${line}번째 줄(${name})`,
  nthChoice: (number, name) => `${number}번째 풀이(${name})`,
  stale: "검사한 뒤에 코드가 바뀌었습니다.",
  tryFirst: "편집기에 표시해 두었습니다. 먼저 직접 고쳐 보세요.",
  showFix: "수정안 보기",
  apply: "적용하고 다시 검사",
  applyAll: "모두 적용하고 다시 검사",
  copyMarkdown: "Markdown으로 복사",
  report: "검사 결과",
  openInViewer: "이 반례 직접 맞춰 보기",
  watch: "내 코드 실행 보기",
  steps: "단계별 검사 결과",
  copy: "복사",
  copied: "복사됨",
  copyByHand: "아래 내용을 복사하세요.",
  selfTestTitle: "검사용 코드를 한 번 실행해 주세요",
  selfTestWhy: "이 코드는 브라우저에서 실행할 수 없어 세 단계를 거칩니다.",
  selfTestStep1: "내 풀이에 검사 기능을 덧붙인 코드를 복사합니다.",
  selfTestCopy: "검사 기능을 덧붙인 내 풀이",
  copyIt: "검사용 코드 복사",
  showCopy: "코드 보기",
  selfTestStep2:
    "프로그래머스 편집기에 붙여 넣고 [코드 실행]을 누릅니다. IDE에서 실행해도 됩니다. 제출은 하지 마세요.",
  selfTestStep3: "출력을 여기에 붙여 넣습니다. KEYFIT으로 시작하는 줄만 있으면 됩니다.",
  selfTestRemoved: "검사용 코드를 붙여 넣으셔서 검사 기능은 빼고 풀이만 남겼습니다.",
  exploreHeadline: "이 열쇠로 이 자물쇠가 열릴까요?",
  key: "열쇠",
  lock: "자물쇠",
  keySide: "열쇠 한 변의 길이",
  lockSide: "자물쇠 한 변의 길이",
  sideLimit: (most) =>
    `한 변의 길이는 1부터 ${most}까지의 정수여야 합니다. 격자는 그대로 두었습니다.`,
  keySmaller: "열쇠 줄이기",
  keyLarger: "열쇠 키우기",
  lockSmaller: "자물쇠 줄이기",
  lockLarger: "자물쇠 키우기",
  keyGrid: "열쇠의 칸입니다. 방향키로 움직이고 Space로 바꿉니다.",
  lockGrid: "자물쇠의 칸입니다. 방향키로 움직이고 Space로 바꿉니다.",
  cell: (row, col, value) => `${row}행 ${col}열: ${value ? "돌기" : "홈"}`,
  drawHint:
    "칸을 누르면 값이 바뀌고, 마우스로는 끌어서 그릴 수도 있습니다. 1은 돌기, 0은 홈입니다.",
  gridScrolls: "나머지 칸은 격자를 스크롤하면 보입니다.",
  working: "열쇠를 모든 위치에 맞춰 보는 중…",
  undo: "실행 취소",
  redo: "다시 실행",
  contestExample: "문제의 예제",
  whichTest: "붙여 넣은 테스트 중에서 볼 것",
  test: (number, count) => `테스트 ${number} (전체 ${count}개)`,
  chooseTest: "붙여 넣은 테스트로 돌아가기…",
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

/** @template T @param {(strings: typeof english) => T} pick @returns {InBoth<T>} */
export function inBoth(pick) {
  return { en: pick(english), ko: pick(korean) };
}
