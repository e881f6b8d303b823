// These share one server and its clock. The holidays count on coming first, at the start of a year.
import './suites/holidays.js';
import './suites/deadlines.js';
import './suites/nudges.js';
import './suites/standing-orders.js';
import './suites/rematches.js';
