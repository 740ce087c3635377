/** What every page does for the outbox. */

import { post } from "../site/notices.js";
import { keep, recall } from "../site/storage.js";
import { earlier, playerId } from "../site/visitor.js";
import "./leaving.js";
import { outbox } from "./outbox.js";
import { deliverStranded } from "./stranded.js";
import { sayBranched } from "./telling.js";

outbox.claim(earlier[0] ?? playerId());
const branched = recall("sessionStorage", "branched");
if (branched) sayBranched();
if (branched?.notice) post("refused", branched.notice);
keep("sessionStorage", "branched", null);
// By then a table on this page has taken up its own line.
addEventListener("DOMContentLoaded", () => deliverStranded());
