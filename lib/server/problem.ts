/** Something that the operator can put right. Its message is printed as it is. */
export class OperatorProblem extends Error {}
