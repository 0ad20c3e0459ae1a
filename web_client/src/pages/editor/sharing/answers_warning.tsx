export function AnswersWarning() {
  return null;
}
