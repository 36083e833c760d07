version: 1
id: wide-shortage
enabled: false
