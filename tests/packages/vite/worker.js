import { Solver } from "hashiwise";

const solver = new Solver();
onmessage = ({ data }) => postMessage(solver.solve(data));
